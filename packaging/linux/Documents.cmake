# Writes the man page, the changelog and the copyright file, in the forms that Debian asks for.

cmake_policy(VERSION 3.22)

# What `program` prints in English, whatever language its user has chosen, escaped for roff.
function(bestiary_ask result program)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=LANGUAGE LC_ALL=C.UTF-8 XDG_CONFIG_HOME=/dev/null
        ${program} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "…" "..." text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Splits the text of a --help into `usage`, `summary` and `options`, the last as tagged paragraphs.
function(bestiary_read_help help)
    if(NOT help MATCHES "^Usage: bestiary ([^\n]+)\n([^\n]+)\n.*\nOptions:((\n  [^\n]+)+)")
        message(FATAL_ERROR "The man page cannot be made from this help:\n${help}")
    endif()
    set(usage "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(summary "${CMAKE_MATCH_2}" PARENT_SCOPE)
    string(REGEX REPLACE "\n  ([^ ]+, [^ ]+|[^ ]+)( [^ ]*) +([^\n]+)" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n\\3"
        options "${CMAKE_MATCH_3}")
    string(STRIP "${options}" options)
    set(options "${options}" PARENT_SCOPE)
endfunction()

function(bestiary_write_man_page program date file)
    bestiary_ask(version ${program} --version)
    string(STRIP "${version}" version)
    bestiary_ask(overview ${program} --help)
    string(REGEX MATCHALL "\n  [a-z]+ " names "${overview}")
    set(commands "")
    foreach(name IN LISTS names)
        string(STRIP "${name}" name)
        bestiary_ask(help ${program} ${name} --help)
        bestiary_read_help("${help}")
        string(APPEND commands "\n.SS bestiary ${usage}\n${summary}\n${options}")
    endforeach()
    bestiary_read_help("${overview}")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bestiary.1.in ${file} @ONLY)
endfunction()

function(bestiary_write_documents program changelog folder)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(REMOVE ${folder}/copyright) # After `sudo cmake --install` it is root's.
    execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${here}/../../LICENSE ${here}/../../THIRD-PARTY-NOTICES.md
        OUTPUT_FILE ${folder}/copyright COMMAND_ERROR_IS_FATAL ANY)

    file(STRINGS ${here}/metainfo.xml.in release REGEX "<release " LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+-[0-9]+-[0-9]+" date "${release}")
    bestiary_write_man_page(${program} ${date} ${folder}/bestiary.1)

    file(COPY_FILE ${changelog} ${folder}/changelog)
    execute_process(COMMAND gzip -9nf bestiary.1 changelog WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
