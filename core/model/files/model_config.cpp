#include "core/model/files/model_config.h"

#include "core/model/model_problem.h"
#include "core/text/json_file.h"

namespace miradas {
namespace {

std::string readConfigFile(const std::filesystem::path& path) {
    WholeFile file = readWholeFile(path, maxModelJsonBytes);
    if (file.status == WholeFile::Status::Missing) {
        fail(ModelProblem::MissingFile, pathText(path));
    }
    if (file.status == WholeFile::Status::Unreadable) {
        fail(ModelProblem::UnreadableFile, pathText(path));
    }
    return std::move(file.bytes);
}

} // namespace

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

ModelConfig::ModelConfig(const std::filesystem::path& path)
    : ModelConfig(pathText(path), readConfigFile(path)) {}

ModelConfig::ModelConfig(std::string name, std::string_view json) : m_path(std::move(name)) {
    std::optional<nlohmann::json> object = parseBoundedJson(json);
    if (!object || !object->is_object()) {
        fail(ModelProblem::BadJson, m_path, maxModelJsonBytes >> 20);
    }
    m_object = std::make_shared<const nlohmann::json>(std::move(*object));
}

const nlohmann::json* ModelConfig::find(const std::string& key) const {
    m_asked.insert(key);
    const auto entry = m_object->find(key);
    return entry == m_object->end() || entry->is_null() ? nullptr : &*entry;
}

ModelConfig ModelConfig::section(const std::string& key) const {
    static const nlohmann::json none = nlohmann::json::object();
    const nlohmann::json* value = find(key);
    if (value != nullptr && !value->is_object()) {
        reject(key);
    }
    ModelConfig part = *this;
    part.m_asked.clear();
    part.m_object = {m_object, value != nullptr ? value : &none};
    return part;
}

int ModelConfig::count(const std::string& key, std::optional<int> fallback, int least) const {
    const nlohmann::json* value = find(key);
    if (value == nullptr && fallback) {
        return *fallback;
    }
    if (value == nullptr || !value->is_number_integer() || value->get<double>() < least ||
        value->get<double>() > (1 << 24)) {
        reject(key);
    }
    return value->get<int>();
}

double ModelConfig::number(const std::string& key, std::optional<double> fallback) const {
    const nlohmann::json* value = find(key);
    if (value == nullptr && fallback) {
        return *fallback;
    }
    if (value == nullptr || !value->is_number() || value->get<double>() <= 0 || value->get<double>() > 1e30) {
        reject(key);
    }
    return value->get<double>();
}

bool ModelConfig::flag(const std::string& key, bool fallback) const {
    const nlohmann::json* value = find(key);
    if (value != nullptr && !value->is_boolean()) {
        reject(key);
    }
    return value != nullptr ? value->get<bool>() : fallback;
}

std::string ModelConfig::text(const std::string& key, const std::optional<std::string>& fallback) const {
    const nlohmann::json* value = find(key);
    if (value == nullptr && fallback) {
        return *fallback;
    }
    if (value == nullptr || !value->is_string()) {
        reject(key);
    }
    return value->get<std::string>();
}

std::vector<double> ModelConfig::numbers(const std::string& key) const {
    std::vector<double> values;
    // Iterating over a lone JSON number yields that number.
    for (const nlohmann::json& value : has(key) ? *find(key) : nlohmann::json::array()) {
        if (!value.is_number() || std::abs(value.get<double>()) > 1e9) {
            reject(key);
        }
        values.push_back(value.get<double>());
    }
    return values;
}

std::vector<int> ModelConfig::ids(const std::string& key) const {
    std::vector<int> all;
    std::ranges::transform(numbers(key), std::back_inserter(all),
                           [](double id) { return static_cast<int>(std::clamp(id, -1.0, 1e9)); });
    return all;
}

void ModelConfig::allowOnly(const std::string& key, const nlohmann::json& value) const {
    if (has(key) && *find(key) != value) {
        unsupported(key);
    }
}

std::vector<std::string> ModelConfig::unread() const {
    std::vector<std::string> keys;
    for (const auto& [key, value] : m_object->items()) {
        if (!value.is_null() && !m_asked.contains(key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

void ModelConfig::unknown(const std::string& key) const {
    fail(ModelProblem::UnknownSetting, m_path, key);
}

void ModelConfig::unsupported(const std::string& key) const {
    constexpr std::size_t longest = 80;
    fail(ModelProblem::UnsupportedOption, key, m_object->at(key).dump(-1, ' ', true).substr(0, longest));
}

void ModelConfig::reject(const std::string& key) const {
    fail(ModelProblem::BadSetting, m_path, key);
}

} // namespace miradas
