# A script, which durative_embed runs. Writes to OUTPUT the source of FUNCTION, which returns FILES.
# The bytes are string literals, which compile in a moment, whereas megabytes of numbers take minutes.
cmake_minimum_required(VERSION 3.25)

set(bytes_a_line 2048) # MSVC limits the length of each piece of a literal
file(WRITE ${OUTPUT} "#include \"core/base/embedded.h\"\n\nnamespace durative {\n\n"
  "EmbeddedFiles ${FUNCTION}() {\nstatic constexpr EmbeddedFile files[] = {\n")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(APPEND ${OUTPUT} "{\"${name}\", {\n")
  foreach(offset RANGE 0 ${size} ${bytes_a_line})
    file(READ ${path} digits OFFSET ${offset} LIMIT ${bytes_a_line} HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" line "${digits}")
    file(APPEND ${OUTPUT} "\"${line}\"\n")
  endforeach()
  file(APPEND ${OUTPUT} ", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "};\nreturn files;\n}\n\n} // namespace durative\n")
