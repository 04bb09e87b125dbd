#include <QStringList>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace miradas {

// A windowed program has no console, and streams only if its caller hands them over, as miradas.com does.
QStringList joinConsole(int /*count*/, char** /*words*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList all;
    std::transform(words + 1, words + count, std::back_inserter(all),
                   [](const wchar_t* word) { return QString::fromWCharArray(word); });
    LocalFree(words);

    const auto isRedirected = [](DWORD handle) {
        const DWORD type = GetFileType(GetStdHandle(handle));
        return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
    };
    const std::array streams{std::pair{stdout, isRedirected(STD_OUTPUT_HANDLE)},
                             std::pair{stderr, isRedirected(STD_ERROR_HANDLE)}};
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (const auto& [stream, redirected] : streams) {
        if (redirected) {
            _setmode(_fileno(stream), _O_BINARY);
        } else if (std::freopen(attached ? "CONOUT$" : "NUL", "w", stream) != nullptr) {
            std::setvbuf(stream, nullptr, _IONBF, 0);
        }
    }
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
    return all;
}

} // namespace miradas
