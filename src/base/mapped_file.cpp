#include "base/mapped_file.h"

#include "base/error.h"

#include <system_error>

#if __has_include(<sys/mman.h>)

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace cwh {
namespace {

std::errc mapDescriptor(int descriptor, std::string_view& bytes) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0)
        return std::errc{errno};
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? std::errc::is_a_directory : std::errc::not_supported;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size == 0)
        return {};
    void* address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (address == MAP_FAILED) // NOLINT(performance-no-int-to-ptr)
        return std::errc{errno};
    bytes = {static_cast<const char*>(address), size};
    return {};
}

} // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const std::errc error = descriptor < 0 ? std::errc{errno} : mapDescriptor(descriptor, bytes_);
    if (descriptor >= 0)
        close(descriptor);
    if (error != std::errc{})
        fail("cannot read {}: {}", path.string(), std::make_error_code(error).message());
}

MappedFile::~MappedFile() {
    if (!bytes_.empty())
        munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

void MappedFile::release(std::string_view part) const {
    const auto intoPage = (part.data() - bytes_.data()) % sysconf(_SC_PAGESIZE);
    madvise(const_cast<char*>(part.data() - intoPage), part.size() + intoPage, MADV_DONTNEED);
}

} // namespace cwh

#else // Without mmap, the file is read into page-aligned memory.

#include <fstream>
#include <new>

namespace cwh {

constexpr std::align_val_t pageAlignment{4096};

MappedFile::MappedFile(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, error));
    if (error)
        fail("cannot read {}: {}", path.string(), error.message());
    auto* data = static_cast<char*>(::operator new(size, pageAlignment));
    std::ifstream file(path, std::ios::binary);
    file.read(data, static_cast<std::streamsize>(size));
    bytes_ = {data, static_cast<std::size_t>(file.gcount())};
}

MappedFile::~MappedFile() {
    ::operator delete(const_cast<char*>(bytes_.data()), pageAlignment);
}

void MappedFile::release(std::string_view /*part*/) const {}

} // namespace cwh

#endif
