#pragma once

#include "core/base/files.h"
#include "core/numeric/matrix.h"

#include <map>

namespace rfs {

/// Named arrays in the safetensors format, which holds data only and which Python reads too.
class TensorFile {
public:
    TensorFile() = default;
    /// Checks every size against the file's length. Throws an InputError if the file is damaged.
    explicit TensorFile(const Path& path);

    void add(const std::string& name, const Matrix& matrix);
    void add(const std::string& name, const std::vector<std::uint64_t>& keys);
    void write(const Path& path) const;

    // These throw an InputError if the array is missing, has another type or shape, or holds a value that is
    // not finite.
    [[nodiscard]] Matrix matrix(const std::string& name, int rows, int columns) const;
    [[nodiscard]] std::vector<std::uint64_t> keys(const std::string& name) const;

private:
    struct Tensor {
        std::string type;
        std::vector<std::int64_t> shape;
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    void append(const std::string& name, Tensor tensor, std::span<const std::byte> bytes);
    [[nodiscard]] const Tensor& require(const std::string& name, std::string_view type) const;

    Path m_path;
    std::map<std::string, Tensor> m_tensors;
    std::string m_data;
};

} // namespace rfs
