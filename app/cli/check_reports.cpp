#include "app/cli/check_reports.h"

#include "app/cli/json.h"
#include "core/analysis/contract/wording.h"
#include "core/document/xml/xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

const std::string& fileOf(const Requirement& requirement, const CheckedFile& file) {
    return requirement.bound ? file.path : file.scriptPath;
}

/// What a child inherits has no line in its file.
std::string placeOf(const Requirement& requirement, const CheckedFile& file) {
    const int line = requirement.origin().line;
    return line > 0 ? fmt::format("{}:{}", fileOf(requirement, file), line) : file.path + " (from its base)";
}

Json lineOf(Origin origin) {
    return origin.line > 0 ? Json(origin.line) : Json();
}

std::string failureLines(const Requirement& requirement, const CheckedFile& file) {
    constexpr std::size_t mostListed = 20;
    std::string text;
    for (std::size_t i = 0; i < std::min(requirement.failures.size(), mostListed); ++i) {
        const Requirement::Failure& failure = requirement.failures[i];
        text += fmt::format("  {}: {}\n", describe(*failure.run), describe(failure, file.character));
        if (failure.violation)
            text += fmt::format("    blame: {}\n", describe(failure.violation->blame));
    }
    if (requirement.failures.size() > mostListed)
        text += fmt::format("  and {} more, which --json lists\n", requirement.failures.size() - mostListed);
    return text;
}

Json toJson(const Violation& violation, const RunSpec& run, const CheckedFile& file) {
    Json blame = Json::array();
    for (const auto& [cause, share] : violation.blame)
        blame.push_back({{"cause", cause}, {"share", share}});
    const Bound& bound = file.character.bounds[violation.limit.bound];
    return {{"script", run.script->name},
            {"preset", nameOrNull(run.preset)},
            {"dimension", violation.limit.name},
            {"start", toSeconds(violation.start)},
            {"end", toSeconds(violation.end)},
            {"extreme", violation.extreme.level},
            {"blame", blame},
            {"file", file.path},
            {"line", lineOf(bound.origin)}};
}

Json toJson(const Requirement::Failure& failure, Origin origin, const CheckedFile& file) {
    return {{"script", failure.run->script->name},
            {"preset", nameOrNull(failure.run->preset)},
            {"at", toSeconds(failure.moment())},
            {"line", lineOf(origin)},
            {"message", describe(failure, file.character)},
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
    XmlNode suite{
        .text = "testsuite",
        .attributes = {{"name", name},
                       {"tests", std::to_string(unread ? 1 : file.requirements.size())},
                       {"failures", std::to_string(std::ranges::count_if(file.requirements, &Requirement::isBroken))},
                       {"errors", unread ? "1" : "0"}}};
    if (unread)
        suite.children.push_back(
            {.text = "testcase",
             .attributes = {{"name", "it can be read"}, {"classname", name}},
             .children = {withText({.text = "error", .attributes = {{"message", "bad input"}}}, file.error)}});
    for (const Requirement& requirement : file.requirements) {
        XmlNode test{.text = "testcase",
                     .attributes = {{"name", describe(requirement)},
                                    {"classname", name},
                                    {"file", fitForXml(fileOf(requirement, file))}}};
        if (requirement.origin().line > 0)
            test.setAttribute("line", std::to_string(requirement.origin().line));
        if (requirement.isBroken())
            test.children.push_back(
                withText({.text = "failure",
                          .attributes = {{"message", describe(requirement.failures.front(), file.character)}}},
                         failureLines(requirement, file)));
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
    for (const Requirement& requirement : file.requirements)
        if (requirement.isBroken())
            text += fmt::format("{}: broken: {}\n{}", placeOf(requirement, file), describe(requirement),
                                failureLines(requirement, file));
    const auto broken = std::ranges::count_if(file.requirements, &Requirement::isBroken);
    const std::string runs = fmt::format("{} run{}", file.verdicts.size(), file.verdicts.size() == 1 ? "" : "s");
    if (file.requirements.empty() || file.verdicts.empty())
        return fmt::format("{}: nothing to check: it has no {}\n", file.path,
                           file.verdicts.empty() ? "script" : "bound, and no expectation for these runs");
    return text + fmt::format("{}: the contract {}: {} of {} hold, over {}\n", file.path,
                              broken > 0 ? "is broken" : "holds", std::ssize(file.requirements) - broken,
                              file.requirements.size(), runs);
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
            for (const ExpectationResult& finding : verdict.findings)
                if (!finding.holds)
                    report["failed_expectations"].push_back(toJson(
                        {&run, nullptr, &finding}, run.script->expectations[finding.demand.expectation].origin, file));
            for (const MindExpectationResult& finding : verdict.mindExpectations)
                if (!finding.holds)
                    report["failed_expectations"].push_back(
                        toJson({.run = &run, .mindExpectation = &finding},
                               run.script->mindExpectations[finding.mindExpectation].origin, file));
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
