#include "core/formats/table/npz.h"

#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/formats/table/table.h"

#include <minizip/unzip.h>

#include <array>
#include <memory>

namespace miradas {

std::vector<NpzMember> readNpz(const std::filesystem::path& path, std::size_t maxBytes) {
    const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen64(path.string().c_str()), unzClose);
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            fail(TableProblem::DamagedArray);
        }
    };
    require(archive != nullptr);
    std::vector<NpzMember> members;
    std::size_t room = maxBytes;
    for (int status = unzGoToFirstFile(archive.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(archive.get())) {
        unz_file_info64 entry{};
        std::array<char, 256> name{};
        require(status == UNZ_OK &&
                unzGetCurrentFileInfo64(archive.get(), &entry, name.data(), name.size() - 1, nullptr, 0,
                                        nullptr, 0) == UNZ_OK);
        if (entry.uncompressed_size > room) {
            fail(TableProblem::TooManyBytes, maxBytes / 1'000'000);
        }
        room -= entry.uncompressed_size;
        requireMemory(entry.uncompressed_size);
        const std::string_view stem(name.data());
        std::string bytes(entry.uncompressed_size, '\0');
        require(unzOpenCurrentFile(archive.get()) == UNZ_OK &&
                unzReadCurrentFile(archive.get(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
                unzCloseCurrentFile(archive.get()) == UNZ_OK);
        members.push_back({std::string(stem.substr(0, stem.rfind(".npy"))), std::move(bytes)});
    }
    return members;
}

} // namespace miradas
