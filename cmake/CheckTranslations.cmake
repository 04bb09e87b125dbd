# Fails if a text in the sources has no translation in FILE, or its translation has other placeholders.
# Usage: cmake -DROOT=<source> -DLUPDATE=<program> -DFILE=<.ts> -DCOPY=<scratch file> -P CheckTranslations.cmake
cmake_minimum_required(VERSION 4.4)

file(COPY_FILE ${FILE} ${COPY})
execute_process(COMMAND ${LUPDATE} -silent -extensions cpp,h -locations none -I ${ROOT} ${ROOT}/app ${ROOT}/ui -ts ${COPY}
    COMMAND_ERROR_IS_FATAL ANY)
file(READ ${COPY} text)
string(REGEX REPLACE "[][;\\]" " " text "${text}") # These would split or join the items of a CMake list.
string(REGEX MATCHALL "<source>[^<]*</source>[^<]*<translation[^>]*>[^<]*" messages "${text}")
if(NOT messages)
    message(FATAL_ERROR "No texts were found")
endif()
foreach(entry IN LISTS messages)
    string(REGEX MATCH "<source>([^<]*)</source>[^<]*<translation([^>]*)>([^<]*)" entry "${entry}")
    set(source "${CMAKE_MATCH_1}")
    set(state "${CMAKE_MATCH_2}")
    set(translation "${CMAKE_MATCH_3}")
    foreach(side source translation)
        string(REGEX MATCHALL "%[1-9]|{[a-z]:" ${side}_marks "${${side}}")
        list(SORT ${side}_marks)
    endforeach()
    if(NOT state STREQUAL "" OR translation STREQUAL "")
        message(SEND_ERROR "Untranslated or no longer used: ${source}")
    elseif(NOT source_marks STREQUAL translation_marks)
        message(SEND_ERROR "Placeholders differ: ${source}")
    endif()
endforeach()
