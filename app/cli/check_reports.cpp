#include "app/cli/check_reports.h"

#include "app/cli/json.h"
#include "core/analysis/contract/wording.h"
#include "core/document/xml/xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

const std::string& fileOf(const Clause& clause, const CheckedFile& file) {
    return clause.bound ? file.path : file.scriptPath;
}

/// What a child inherits has no line in its file.
std::string placeOf(const Clause& clause, const CheckedFile& file) {
    const int line = clause.origin().line;
    return line > 0 ? fmt::format("{}:{}", fileOf(clause, file), line) : file.path + " (from its base)";
}

Json lineOf(Origin origin) {
    return origin.line > 0 ? Json(origin.line) : Json();
}

std::string breachLines(const Clause& clause, const CheckedFile& file) {
    constexpr std::size_t mostListed = 20;
    std::string text;
    for (std::size_t i = 0; i < std::min(clause.breaches.size(), mostListed); ++i) {
        const Clause::Breach& breach = clause.breaches[i];
        text += fmt::format("  {}: {}\n", describe(*breach.run), describe(breach, file.character));
        if (breach.violation)
            text += fmt::format("    blame: {}\n", describe(breach.violation->blame));
    }
    if (clause.breaches.size() > mostListed)
        text += fmt::format("  and {} more, which --json lists\n", clause.breaches.size() - mostListed);
    return text;
}

Json toJson(const Violation& violation, const RunSpec& run, const CheckedFile& file) {
    Json blame = Json::array();
    for (const auto& [cause, share] : violation.blame)
        blame.push_back({{"cause", cause}, {"share", share}});
    const Bound& bound = file.character.bounds[violation.limit.bound];
    return {{"script", run.script->name},
            {"preset", nameOrNull(run.preset)},
            {"dimension", bound.dimension},
            {"start", toSeconds(violation.start)},
            {"end", toSeconds(violation.end)},
            {"extreme", violation.extreme.level},
            {"blame", blame},
            {"file", file.path},
            {"line", lineOf(bound.origin)}};
}

Json toJson(const Clause::Breach& breach, Origin origin, const CheckedFile& file) {
    return {{"script", breach.run->script->name},
            {"preset", nameOrNull(breach.run->preset)},
            {"at", toSeconds(breach.moment())},
            {"line", lineOf(origin)},
            {"message", describe(breach, file.character)},
            {"file", file.scriptPath}};
}

/// XML cannot hold most control characters, nor bytes that are not UTF-8, as a path may.
std::string fitForXml(const std::string& text) {
    std::string fit = Json::parse(jsonText(text)).get<std::string>();
    std::ranges::replace_if(
        fit, [](char letter) { return static_cast<unsigned char>(letter) < ' ' && letter != '\n'; }, ' ');
    return fit;
}

XmlNode withText(XmlNode element, const std::string& text) {
    element.children.push_back({.type = XmlNode::Type::Text, .gap = XmlNode::Gap::None, .text = fitForXml(text)});
    return element;
}

XmlNode suiteOf(const CheckedFile& file) {
    const std::string name = fitForXml(file.path);
    const bool unread = !file.error.empty();
    XmlNode suite{.text = "testsuite",
                  .attributes = {{"name", name},
                                 {"tests", std::to_string(unread ? 1 : file.clauses.size())},
                                 {"failures", std::to_string(std::ranges::count_if(file.clauses, &Clause::isBroken))},
                                 {"errors", unread ? "1" : "0"}}};
    if (unread)
        suite.children.push_back(
            {.text = "testcase",
             .attributes = {{"name", "it can be read"}, {"classname", name}},
             .children = {withText({.text = "error", .attributes = {{"message", "bad input"}}}, file.error)}});
    for (const Clause& clause : file.clauses) {
        XmlNode test{
            .text = "testcase",
            .attributes = {{"name", describe(clause)}, {"classname", name}, {"file", fitForXml(fileOf(clause, file))}}};
        if (clause.origin().line > 0)
            test.setAttribute("line", std::to_string(clause.origin().line));
        if (clause.isBroken())
            test.children.push_back(withText(
                {.text = "failure", .attributes = {{"message", describe(clause.breaches.front(), file.character)}}},
                breachLines(clause, file)));
        else if (file.verdicts.empty())
            test.children.push_back({.text = "skipped"});
        suite.children.push_back(std::move(test));
    }
    std::string warnings;
    for (const Diagnostic& warning : file.warnings)
        warnings += fmt::format("warning: {}\n", warning.message);
    if (!warnings.empty())
        suite.children.push_back(withText({.text = "system-err"}, warnings));
    return suite;
}

} // namespace

std::string textReport(const CheckedFile& file) {
    if (!file.error.empty())
        return {};
    std::string text;
    for (const Clause& clause : file.clauses)
        if (clause.isBroken())
            text +=
                fmt::format("{}: broken: {}\n{}", placeOf(clause, file), describe(clause), breachLines(clause, file));
    const auto broken = std::ranges::count_if(file.clauses, &Clause::isBroken);
    const std::string runs = fmt::format("{} run{}", file.verdicts.size(), file.verdicts.size() == 1 ? "" : "s");
    if (file.clauses.empty() || file.verdicts.empty())
        return fmt::format("{}: nothing to check: it has no {}\n", file.path,
                           file.verdicts.empty() ? "script" : "bound, and no expectation for these runs");
    return text + fmt::format("{}: the contract {}: {} of {} hold, over {}\n", file.path,
                              broken > 0 ? "is broken" : "holds", std::ssize(file.clauses) - broken,
                              file.clauses.size(), runs);
}

std::string jsonReport(const CheckedFiles& files) {
    Json report{{"violations", Json::array()}, {"failed_expectations", Json::array()}, {"warnings", Json::array()}};
    for (const CheckedFile& file : files) {
        if (!file.error.empty())
            report["errors"].push_back({{"file", file.path}, {"message", file.error}});
        for (const auto& [run, verdict] : file.verdicts) {
            std::vector<Violation> violations = verdict.violations;
            std::ranges::stable_sort(violations, {},
                                     [](const Violation& one) { return std::pair(one.limit.bound, one.start); });
            for (const Violation& violation : violations)
                report["violations"].push_back(toJson(violation, run, file));
            for (const Finding& finding : verdict.findings)
                if (!finding.holds)
                    report["failed_expectations"].push_back(toJson(
                        {&run, nullptr, &finding}, run.script->expectations[finding.demand.expectation].origin, file));
            for (const ClaimFinding& finding : verdict.claims)
                if (!finding.holds)
                    report["failed_expectations"].push_back(
                        toJson({.run = &run, .claim = &finding}, run.script->claims[finding.claim].origin, file));
        }
        for (const Diagnostic& warning : file.warnings)
            report["warnings"].push_back(
                {{"file", warning.file}, {"line", lineOf(warning.origin)}, {"message", warning.message}});
    }
    return jsonText(report);
}

std::string junitReport(const CheckedFiles& files) {
    XmlNode suites{.text = "testsuites", .attributes = {{"name", "durative check"}}};
    for (const CheckedFile& file : files)
        suites.children.push_back(suiteOf(file));
    return writeXml({.type = XmlNode::Type::Document, .children = {std::move(suites)}});
}

} // namespace durative
