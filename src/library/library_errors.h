#pragma once

#include "base/error.h"

namespace cwh {

/// One of the library's own files has failed, as opposed to a file that is being added.
class StorageError : public Error {
public:
    using Error::Error;
};

/// The progress file was damaged, and has been renamed. Show the message; the same call will now work.
class ProgressSetAside : public StorageError {
public:
    using StorageError::StorageError;
};

} // namespace cwh
