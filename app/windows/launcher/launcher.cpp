// miradas.com, which a console prefers to miradas.exe. It runs that and waits for it, as a console would not.

#include <windows.h>

#include <string>

int main() {
    constexpr DWORD longestPath = 32'768;
    std::wstring program(longestPath, 0);
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    program.replace(program.size() - 3, 3, L"exe");
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    DWORD status = 1;
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &startup, &child) != 0) {
        SetConsoleCtrlHandler(nullptr, TRUE); // Ctrl+C is for the program to act on.
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return static_cast<int>(status);
}
