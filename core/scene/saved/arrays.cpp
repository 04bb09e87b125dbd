#include "core/scene/saved/arrays.h"

#include "core/base/memory.h"
#include "core/formats/table/npy.h"
#include "core/formats/table/npz.h"
#include "core/scene/scene.h"
#include "core/text/json_file.h"
#include "core/text/visible_text.h"

#include <numeric>

namespace miradas {
namespace {

struct NamedArray {
    std::string name;
    TensorShape shape;
    TensorShape strides;
    std::function<float(std::int64_t stored)> element;
};

/// With each number padded, so that `arr_2` comes before `arr_10`.
std::string sortingName(std::string_view name) {
    constexpr std::size_t digits = 20;
    std::string padded;
    for (std::size_t length = 0; !name.empty(); name.remove_prefix(std::max<std::size_t>(length, 1))) {
        length = std::min(name.find_first_not_of("0123456789"), name.size());
        padded += length == 0 ? std::string(1, name[0])
                              : std::string(digits - std::min(length, digits), '0').append(name, 0, length);
    }
    return padded;
}

void addNpy(std::vector<NamedArray>& arrays, const std::string& name, std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    const NpyArray array(*kept);
    array.requireWhole();
    arrays.push_back(
        {name, array.shape(), array.holdsFloats() ? array.strides() : TensorShape(),
         [kept, array](std::int64_t stored) { return static_cast<float>(array.element(stored)); }});
}

/// Its numbers are read when one is first asked for, which for a model's weights is never.
NamedArray tensorIn(const std::shared_ptr<const SafetensorsFile>& file, const std::string& name) {
    const TensorInfo& tensor = file->at(name);
    return {name, tensor.shape, tensor.precision() ? NpyArray::stridesOf(tensor.shape) : TensorShape(),
            [file, name, values = std::make_shared<std::vector<float>>()](std::int64_t stored) {
                if (values->empty()) {
                    requireMemory(sizeof(float) * file->at(name).count);
                    values->resize(file->at(name).count);
                    file->readFloats(name, 0, *values);
                }
                return (*values)[stored];
            }};
}

std::string bytesIn(const std::filesystem::path& path) {
    WholeFile file = readWholeFile(path, maxSavedBytes);
    if (file.status == WholeFile::Status::TooLarge) {
        fail(TableProblem::TooManyBytes, maxSavedBytes / 1'000'000);
    }
    if (file.status != WholeFile::Status::Read) {
        fail(file.status == WholeFile::Status::Missing ? ModelProblem::MissingFile
                                                       : ModelProblem::UnreadableFile,
             path.string());
    }
    return std::move(file.bytes);
}

/// A row or column that counts is labels here, since it cannot be weights.
Table tableOfWeights(std::string_view bytes) {
    try {
        return readTable(bytes);
    } catch (const Failure<TableProblem>& doubt) {
        if (doubt.code != TableProblem::AmbiguousHeader && doubt.code != TableProblem::AmbiguousIndex) {
            throw;
        }
        return readTable(bytes, TableContent::Numbers,
                         doubt.code == TableProblem::AmbiguousHeader ? LabelSides::Columns
                                                                     : LabelSides::Rows);
    }
}

std::vector<NamedArray> arraysIn(const std::filesystem::path& path, Table& table) {
    std::vector<NamedArray> arrays;
    if (const std::string suffix = suffixOf(path); suffix == "safetensors") {
        const auto file = std::make_shared<const SafetensorsFile>(path);
        for (const auto& [name, tensor] : file->tensors()) {
            arrays.push_back(tensorIn(file, name));
        }
    } else if (suffix == "npz" && std::filesystem::exists(path)) {
        for (NpzMember& member : readNpz(path, maxSavedBytes)) {
            try {
                addNpy(arrays, member.name, std::move(member.bytes));
            } catch (const Failure<TableProblem>& failure) {
                if (failure.code != TableProblem::UnsupportedType) { // Such as labels, saved alongside.
                    throw;
                }
            }
        }
    } else if (std::string bytes = bytesIn(path); isNpy(bytes)) {
        addNpy(arrays, path.stem().string(), std::move(bytes));
    } else {
        table = tableOfWeights(bytes);
        const SharedMatrix& values = table.values;
        const TensorShape shape{values.rows(), values.columns()};
        arrays.push_back({{}, shape, NpyArray::stridesOf(shape), [values](std::int64_t stored) {
                              return values(stored / values.columns(), stored % values.columns());
                          }});
    }
    return arrays;
}

std::string shapesOf(const std::vector<NamedArray>& arrays) {
    constexpr std::size_t mostListed = 4;
    std::string list;
    for (const NamedArray& array : std::span(arrays).first(std::min(arrays.size(), mostListed))) {
        list += (list.empty() ? "" : ", ") + tokenizing::excerptOf(array.name) + " (" +
                shapeText(array.shape) + ")";
    }
    return arrays.size() > mostListed ? list + "…" : list;
}

} // namespace

std::string suffixOf(const std::filesystem::path& path) {
    std::string suffix = path.extension().string();
    std::ranges::transform(suffix, suffix.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return suffix.erase(0, 1);
}

SavedArray readSavedArray(const std::filesystem::path& path) {
    SavedArray saved;
    const std::vector<NamedArray> all = arraysIn(path, saved.labels);
    std::vector<NamedArray> arrays;
    std::ranges::copy_if(all, std::back_inserter(arrays),
                         [](const NamedArray& each) { return each.strides.size() >= 2; });
    std::ranges::sort(arrays, {}, [](const NamedArray& each) { return sortingName(each.name); });
    if (arrays.empty() ||
        std::ranges::count(arrays, arrays[0].shape, &NamedArray::shape) != std::ssize(arrays)) {
        fail(SceneProblem::NotMaps, path.string(), shapesOf(all));
    }
    saved.shape = arrays[0].shape;
    saved.stacked = arrays.size() > 1;
    if (saved.stacked) {
        saved.shape.insert(saved.shape.begin(), std::ssize(arrays));
        for (NamedArray& array : arrays) {
            array.strides.insert(array.strides.begin(), 0);
        }
    }
    saved.slice = [arrays, shape = saved.shape](const TensorShape& indices, int rowAxis, int columnAxis) {
        const NamedArray& array = arrays[arrays.size() > 1 ? indices[0] : 0];
        const TensorShape& strides = array.strides;
        const std::int64_t start = std::inner_product(indices.begin(), indices.end(), strides.begin(), 0LL);
        return Matrix(Matrix::NullaryExpr(shape[rowAxis], shape[columnAxis], [&](auto row, auto column) {
            return array.element(start + row * strides[rowAxis] + column * strides[columnAxis]);
        }));
    };
    return saved;
}

bool looksLikeAttention(std::string_view bytes) {
    try {
        const Matrix values = tableOfWeights(bytes).values.view();
        return values.minCoeff() >= 0 && values.rows() > 1 &&
               (values.array() > 0 && values.array() < 1).any() &&
               (values.rowwise().sum().array() - 1).abs().maxCoeff() < 0.021F;
    } catch (const Failure<TableProblem>& failure) {
        return failure.code == TableProblem::TooManyDimensions;
    }
}

} // namespace miradas
