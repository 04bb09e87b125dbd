#include "core/text/json_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace miradas {
namespace {

constexpr std::size_t maxJsonDepth = 32;
constexpr int maxJsonValues = 1'000'000;

class BoundedJsonBuilder final : public nlohmann::json::json_sax_t {
public:
    using Json = nlohmann::json;

    BoundedJsonBuilder(Json& root, std::span<const StreamedJson> streams)
        : m_root(root), m_streams(streams) {}

    bool null() override { return m_stream == nullptr && keep(nullptr) != nullptr; }
    bool boolean(bool value) override { return m_stream == nullptr && keep(value) != nullptr; }
    bool number_integer(std::int64_t value) override { return number(value, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return number(value, std::to_string(value)); }
    bool number_float(double value, const std::string& digits) override { return number(value, digits); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& value) override {
        if (m_stream == nullptr) {
            return keep(value) != nullptr;
        }
        m_stream->onText(value, m_streamDepth);
        return true;
    }

    bool key(std::string& name) override {
        if (m_stream != nullptr) {
            return string(name);
        }
        m_keys.back() = name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

private:
    template <class Number>
    bool number(Number value, std::string_view digits) {
        if (m_stream == nullptr) {
            return keep(value) != nullptr;
        }
        m_stream->onNumber(digits);
        return true;
    }

    /// Where the value went, or null if there are too many.
    Json* keep(Json value) {
        if (++m_values > maxJsonValues) {
            return nullptr;
        }
        if (m_open.empty()) {
            return &(m_root = std::move(value));
        }
        Json& parent = *m_open.back();
        return &((parent.is_array() ? parent.emplace_back() : parent[m_keys.back()]) = std::move(value));
    }

    bool open(Json::value_t type) {
        if (m_open.size() + m_streamDepth >= maxJsonDepth) {
            return false;
        }
        if (m_stream != nullptr) {
            ++m_streamDepth;
            return true;
        }
        Json* container = keep(Json(type));
        if (const auto stream = std::ranges::find(m_streams, m_keys, &StreamedJson::path);
            stream != m_streams.end()) {
            m_stream = &*stream;
            m_streamDepth = 1;
        } else {
            m_open.push_back(container);
            m_keys.emplace_back();
        }
        return container != nullptr;
    }

    bool close() {
        if (m_stream == nullptr) {
            m_open.pop_back();
            m_keys.pop_back();
        } else if (--m_streamDepth == 0) {
            m_stream = nullptr;
        }
        return true;
    }

    Json& m_root;
    std::span<const StreamedJson> m_streams;
    std::vector<Json*> m_open;
    std::vector<std::string> m_keys; ///< The latest key of each open container.
    const StreamedJson* m_stream = nullptr;
    int m_streamDepth = 0;
    int m_values = 0;
};

} // namespace

WholeFile readWholeFile(const std::filesystem::path& path, std::size_t maxBytes) {
    using enum WholeFile::Status;
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        return {error == std::errc::no_such_file_or_directory ? Missing : Unreadable};
    }
    if (size > maxBytes) {
        return {TooLarge};
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        return {Unreadable};
    }
    return {Read, std::move(bytes)};
}

std::optional<nlohmann::json> parseBoundedJson(std::string_view text, std::span<const StreamedJson> streams) {
    std::optional<nlohmann::json> root(std::in_place);
    BoundedJsonBuilder builder(*root, streams);
    if (!nlohmann::json::sax_parse(text, &builder)) {
        root.reset();
    }
    return root;
}

} // namespace miradas
