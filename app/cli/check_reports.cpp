#include "app/cli/check_reports.h"

#include "app/cli/json.h"
#include "core/analysis/contract/paths.h"
#include "core/analysis/contract/wording.h"
#include "core/document/xml/xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

const std::string& fileOf(const Bound* bound, const CheckedCharacter& checked, const CheckedFile& file) {
    return bound && bound < checked.character->bounds.data() + checked.ownBounds ? checked.path : file.scriptPath;
}

/// What a child inherits has no line in its file.
std::string placeOf(const Requirement& requirement, const CheckedCharacter& checked, const CheckedFile& file) {
    const int line = requirement.origin().line;
    return line > 0 ? fmt::format("{}:{}", fileOf(requirement.bound, checked, file), line)
                    : checked.path + " (from its base)";
}

std::string titleOf(const Requirement& requirement, const CheckedCharacter& checked) {
    return (checked.actor.empty() ? "" : checked.actor + ": ") + describe(requirement);
}

Json lineOf(Origin origin) {
    return origin.line > 0 ? Json(origin.line) : Json();
}

std::string failureLines(const Requirement& requirement, const CheckedCharacter& checked) {
    const std::vector<Culprit> culprits = culpritsOf(requirement, checked.verdicts);
    const std::size_t mostListed = culprits.empty() ? 20 : 3;
    std::string text;
    for (const Culprit& culprit : culprits)
        text += fmt::format("  {}{}\n", checked.actor.empty() ? culprit.script + ": " : "", describe(culprit));
    for (std::size_t i = 0; i < std::min(requirement.failures.size(), mostListed); ++i) {
        const Requirement::Failure& failure = requirement.failures[i];
        text += fmt::format("  {}: {}\n", describe(*failure.run), describe(failure, *checked.character));
        if (failure.violation)
            text += fmt::format("    blame: {}\n", describe(failure.violation->blame));
    }
    if (requirement.failures.size() > mostListed)
        text += fmt::format("  and {} more, which --json lists\n", requirement.failures.size() - mostListed);
    return text;
}

Json jsonOfPicks(const std::vector<Pick>& picks) {
    Json json = Json::array();
    for (const Pick& pick : picks)
        json.push_back({{"choice", nameOrNull(pick.choice)}, {"option", pick.name}});
    return json;
}

/// Adds whose it is, and on which path, where there is something to say.
Json placed(Json finding, const RunSpec& run, const CheckedCharacter& checked) {
    if (!checked.actor.empty())
        finding["actor"] = checked.actor;
    if (!run.script->path.picks.empty())
        finding["path"] = jsonOfPicks(run.script->path.picks);
    return finding;
}

Json toJson(const Violation& violation, const RunSpec& run, const CheckedCharacter& checked, const CheckedFile& file) {
    Json blame = Json::array();
    for (const auto& [cause, share] : violation.blame)
        blame.push_back({{"cause", cause}, {"share", share}});
    const Bound& bound = checked.character->bounds[violation.limit.bound];
    return placed({{"script", run.script->name},
                   {"preset", nameOrNull(run.preset)},
                   {"dimension", violation.limit.name},
                   {"start", toSeconds(violation.start)},
                   {"end", toSeconds(violation.end)},
                   {"extreme", violation.extreme.level},
                   {"blame", blame},
                   {"file", fileOf(&bound, checked, file)},
                   {"line", lineOf(bound.origin)}},
                  run, checked);
}

Json toJson(const Requirement::Failure& failure, Origin origin, const CheckedCharacter& checked,
            const CheckedFile& file) {
    return placed({{"script", failure.run->script->name},
                   {"preset", nameOrNull(failure.run->preset)},
                   {"at", toSeconds(failure.moment())},
                   {"line", lineOf(origin)},
                   {"message", describe(failure, *checked.character)},
                   {"file", file.scriptPath}},
                  *failure.run, checked);
}

void addFindings(Json& report, const CheckedCharacter& checked, const CheckedFile& file) {
    for (const auto& [run, verdict] : checked.verdicts) {
        std::vector<Violation> violations = verdict.violations;
        std::ranges::stable_sort(violations, {},
                                 [](const Violation& one) { return std::pair(one.limit.bound, one.start); });
        for (const Violation& violation : violations)
            report["violations"].push_back(toJson(violation, run, checked, file));
        for (const ExpectationResult& finding : verdict.findings)
            if (!finding.holds)
                report["failed_expectations"].push_back(
                    toJson({&run, nullptr, &finding}, run.script->expectations[finding.demand.expectation].origin,
                           checked, file));
        for (const MindExpectationResult& finding : verdict.mindExpectations)
            if (!finding.holds)
                report["failed_expectations"].push_back(
                    toJson({.run = &run, .mindExpectation = &finding},
                           run.script->mindExpectations[finding.mindExpectation].origin, checked, file));
    }
    for (const Requirement& requirement : checked.requirements)
        for (const Culprit& culprit : culpritsOf(requirement, checked.verdicts))
            report["breaking_choices"].push_back({{"file", file.path},
                                                  {"script", culprit.script},
                                                  {"actor", nameOrNull(checked.actor)},
                                                  {"requirement", describe(requirement)},
                                                  {"choices", jsonOfPicks(culprit.picks)},
                                                  {"paths", culprit.paths},
                                                  {"checked", culprit.checked}});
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

XmlNode caseOf(const Requirement& requirement, const CheckedCharacter& checked, const CheckedFile& file) {
    XmlNode test{.text = "testcase",
                 .attributes = {{"name", titleOf(requirement, checked)},
                                {"classname", fitForXml(file.path)},
                                {"file", fitForXml(fileOf(requirement.bound, checked, file))}}};
    if (requirement.origin().line > 0)
        test.setAttribute("line", std::to_string(requirement.origin().line));
    if (requirement.isBroken())
        test.children.push_back(
            withText({.text = "failure",
                      .attributes = {{"message", describe(requirement.failures.front(), *checked.character)}}},
                     failureLines(requirement, checked)));
    else if (checked.verdicts.empty())
        test.children.push_back({.text = "skipped"});
    return test;
}

XmlNode suiteOf(const CheckedFile& file) {
    const std::string name = fitForXml(file.path);
    const bool unread = !file.error.empty();
    XmlNode suite{.text = "testsuite",
                  .attributes = {{"name", name},
                                 {"tests", std::to_string(unread ? 1 : file.requirementCount())},
                                 {"failures", std::to_string(file.brokenCount())},
                                 {"errors", unread ? "1" : "0"}}};
    if (unread)
        suite.children.push_back(
            {.text = "testcase",
             .attributes = {{"name", "it can be read"}, {"classname", name}},
             .children = {withText({.text = "error", .attributes = {{"message", "bad input"}}}, file.error)}});
    for (const CheckedCharacter& checked : file.characters)
        for (const Requirement& requirement : checked.requirements)
            suite.children.push_back(caseOf(requirement, checked, file));
    std::string warnings;
    for (const Diagnostic& warning : file.warnings)
        warnings += fmt::format("warning: {}\n", warning.message);
    if (!warnings.empty())
        suite.children.push_back(withText({.text = "system-err"}, warnings));
    return suite;
}

} // namespace

std::size_t CheckedFile::requirementCount() const {
    std::size_t count = 0;
    for (const CheckedCharacter& checked : characters)
        count += checked.requirements.size();
    return count;
}

std::size_t CheckedFile::brokenCount() const {
    std::size_t count = 0;
    for (const CheckedCharacter& checked : characters)
        count += std::ranges::count_if(checked.requirements, &Requirement::isBroken);
    return count;
}

std::string textReport(const CheckedFile& file) {
    if (!file.error.empty())
        return {};
    const std::size_t count = file.requirementCount();
    if (count == 0 || !file.hasRuns())
        return fmt::format("{}: nothing to check: it has no {}\n", file.path,
                           file.hasRuns() ? "bound, and no expectation for these runs" : "script");
    std::string text;
    for (const CheckedCharacter& checked : file.characters)
        for (const Requirement& requirement : checked.requirements)
            if (requirement.isBroken())
                text += fmt::format("{}: broken: {}\n{}", placeOf(requirement, checked, file),
                                    titleOf(requirement, checked), failureLines(requirement, checked));
    const std::size_t broken = file.brokenCount();
    return text + fmt::format("{}: the contract {}: {} of {} hold, over {}\n", file.path,
                              broken > 0 ? "is broken" : "holds", count - broken, count, file.extent);
}

std::string jsonReport(const CheckedFiles& files) {
    Json report{{"violations", Json::array()}, {"failed_expectations", Json::array()}, {"warnings", Json::array()}};
    for (const CheckedFile& file : files) {
        if (!file.error.empty())
            report["errors"].push_back({{"file", file.path}, {"message", file.error}});
        for (const CheckedCharacter& checked : file.characters)
            addFindings(report, checked, file);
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
