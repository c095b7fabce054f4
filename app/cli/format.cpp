#include "app/cli/format.h"

#include "app/cli/inputs.h"
#include "app/cli/terminal.h"
#include "core/io/character_xml.h"
#include "core/io/files.h"

namespace durative {

int formatFile(const FormatOptions& options) {
    Diagnostics diagnostics;
    const std::optional<XmlNode> document = parseXml(readFile(options.file), diagnostics);
    if (document)
        checkRoot(*document, rootElement(*document).isElement("script") ? "script" : "character", diagnostics);
    reportOrThrow(diagnostics, options.file);
    writeOutput(options.output, [&](const TextSink& sink, const Progress&) { sink(writeXml(*document)); });
    return 0;
}

} // namespace durative
