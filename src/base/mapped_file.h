#pragma once

#include <filesystem>
#include <string_view>

namespace cwh {

/// A file mapped read-only into memory. Replace such a file by renaming, never by writing over it.
class MappedFile {
public:
    /// Throws if the file cannot be opened or is not a regular file.
    explicit MappedFile(const std::filesystem::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    std::string_view bytes() const { return bytes_; }
    /// Lets the system evict `part` of bytes() from this process's memory until it is next read.
    void release(std::string_view part) const;

private:
    std::string_view bytes_;
};

} // namespace cwh
