#include "app/cli/inputs.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/scene/scene_xml.h"
#include "core/formats/tables/text_decoding.h"

namespace durative {
namespace {

struct FormatOptions {
    std::string file;
    std::optional<std::string> output;
};

int formatFile(const FormatOptions& options) {
    Diagnostics diagnostics;
    std::optional<XmlNode> document = parseXml(readXmlFile(pathFromUtf8(options.file)), diagnostics);
    if (document)
        checkRoot(*document,
                  rootElement(*document).isElement("script") ? "script"
                  : isScene(*document)                       ? "scene"
                                                             : "character",
                  diagnostics);
    reportOrThrow(diagnostics, options.file);
    if (!options.output) {
        print(writeXml(*document));
        return 0;
    }
    XmlNode moved = *document;
    const std::filesystem::path input = pathFromUtf8(options.file);
    const std::filesystem::path output = pathFromUtf8(*options.output);
    if (output.parent_path() != input.parent_path())
        (isScene(moved) ? keepCastInReach : keepBaseInReach)(moved, input, output);
    Diagnostics ignored;
    inherit(*document, input, ignored); // its bases are inputs too
    writeFile(output, writeXml(moved), purposeOf(*options.output, options.file));
    return 0;
}

} // namespace

Subcommand formatSubcommand() {
    const auto options = std::make_shared<FormatOptions>();
    return {"format",
            "Print a file in the form in which the studio saves it",
            {{"FILE", &options->file, "", "A character, a script file or a scene", isRequired},
             {"-o,--output", &options->output, "FILE", "Write to a file, which may be FILE itself"}},
            [options] { return formatFile(*options); }};
}

} // namespace durative
