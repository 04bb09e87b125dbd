#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace miradas {

inline constexpr int maxModelJsonBytes = 16 << 20;

/// A path as error messages carry it.
std::string pathText(const std::filesystem::path& path);

/// A checkpoint's JSON file. A setting that is null counts as absent; one that has the wrong type, or is
/// absent without a fallback, fails with `BadSetting`.
class ModelConfig {
public:
    explicit ModelConfig(const std::filesystem::path& path);
    /// From the contents of a file.
    ModelConfig(std::string name, std::string_view json);

    bool has(const std::string& key) const { return find(key) != nullptr; }
    /// Null if absent.
    const nlohmann::json* find(const std::string& key) const;
    /// For the few settings where null is not the same as absent.
    bool isNull(const std::string& key) const { return !has(key) && m_object->contains(key); }
    /// A nested object, which is empty if absent.
    ModelConfig section(const std::string& key) const;

    /// From `least` to 2²⁴.
    int count(const std::string& key, std::optional<int> fallback = {}, int least = 1) const;
    /// Greater than 0.
    double number(const std::string& key, std::optional<double> fallback = {}) const;
    bool flag(const std::string& key, bool fallback) const;
    std::string text(const std::string& key, const std::optional<std::string>& fallback = {}) const;
    /// A number or a list of them; none if absent.
    std::vector<double> numbers(const std::string& key) const;

    /// The same, of tokens' ids.
    std::vector<int> ids(const std::string& key) const;

    /// Fails with `UnsupportedOption` if the setting is there with another value.
    void allowOnly(const std::string& key, const nlohmann::json& value) const;
    /// The settings that are there and that nothing has asked for.
    std::vector<std::string> unread() const;
    [[noreturn]] void unsupported(const std::string& key) const;
    /// Fails with `UnknownSetting`.
    [[noreturn]] void unknown(const std::string& key) const;
    [[noreturn]] void reject(const std::string& key) const;

private:
    std::string m_path;
    std::shared_ptr<const nlohmann::json> m_object;
    mutable std::set<std::string> m_asked;
};

} // namespace miradas
