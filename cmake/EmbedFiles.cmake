# Writes the definition of embeddedFile (core/training/embedded_files.h), because the core cannot use Qt's resources.
# Usage: cmake -DBASE=<folder> -DFILES=<files in it> -DOUTPUT=<source> -P EmbedFiles.cmake
cmake_minimum_required(VERSION 4.4)

set(source "#include \"core/training/embedded_files.h\"\n\n")
string(APPEND source "std::optional<std::string_view> miradas::embeddedFile(std::string_view path) {\n")
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH path ${BASE} ${file})
    file(SIZE ${file} size)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND source "    if (path == \"${path}\") {\n        return std::string_view(\"${bytes}\", ${size});\n    }\n")
endforeach()
file(WRITE ${OUTPUT} "${source}    return std::nullopt;\n}\n")
