#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

// Everything that RefScope asks of the operating system itself, and not through the standard library or Qt. A port to
// another system rewrites system.cpp. A function that fails says so by its result, and leaves the cause in errno.
namespace rfs::os {

/// A File is an open file. It takes any name that the system does, whereas Qt's classes need UTF-8.
class File {
public:
    enum class Mode {
        Read,      ///< A folder may be opened like this too, to sync it.
        CreateNew, ///< It is for writing, and fails if the file exists.
        Append,    ///< It creates the file if need be.
        Update     ///< It is for reading and writing, and creates the file if need be.
    };

    File() = default;
    File(const std::filesystem::path& path, Mode mode);
    ~File();
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;

    /// A file in the folder that has no name, so that the system frees it even after a crash.
    [[nodiscard]] static File nameless(const std::filesystem::path& folder);

    [[nodiscard]] bool isOpen() const { return m_descriptor >= 0; }
    /// For a library that writes the file.
    [[nodiscard]] int descriptor() const { return m_descriptor; }

    /// These two transfer all the bytes, and any thread may call them.
    [[nodiscard]] bool writeAt(std::size_t offset, std::span<const std::byte> bytes) const;
    [[nodiscard]] bool readAt(std::size_t offset, std::span<std::byte> bytes) const;
    /// Waits until the content is on the disk. It is no failure if the file system cannot promise that.
    [[nodiscard]] bool sync() const;

    /// False if another process holds the lock. The lock lasts until the file is closed.
    [[nodiscard]] bool tryToLock() const;
    /// Whether the path still leads to this file.
    [[nodiscard]] bool hasName(const std::filesystem::path& path) const;

    /// The first `size` bytes, which can be read until unmap(), also once the file is closed. Empty on failure.
    [[nodiscard]] std::string_view map(std::size_t size) const;

private:
    int m_descriptor = -1;
};

void unmap(std::string_view mapped);

[[nodiscard]] bool mayWrite(const std::filesystem::path& path);
/// Empty if the system has no name for the user.
[[nodiscard]] std::string loginName();
[[nodiscard]] bool isStandardErrorATerminal();

/// Loads a module from the program's search path, and returns the address of its function. Null on failure.
[[nodiscard]] void* loadFunction(const char* module, const char* name);
[[nodiscard]] std::string lastLoadingError();
/// The address of a function in any library that is loaded, or null.
[[nodiscard]] void* findFunction(const char* name);

/// Makes a write past the user's limit on file size fail like one on a full disk, rather than end the process.
void surviveFileSizeLimit();
/// Makes the allocator keep large blocks for reuse, rather than hand each back to the system.
void keepFreedMemory();
/// Does nothing if the variable is set.
void setDefaultVariable(const char* name, const char* value);

} // namespace rfs::os
