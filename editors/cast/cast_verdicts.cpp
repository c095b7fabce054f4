#include "editors/cast/cast_verdicts.h"

#include "core/analysis/scene/scene_check.h"

namespace durative {
namespace {

CastVerdict verdictOnFile(const CastFile& file, const Progress& progress) {
    CastVerdict verdict;
    const auto count = [&verdict](const std::vector<Requirement>& requirements) {
        verdict.requirements += requirements.size();
        verdict.broken += std::ranges::count_if(requirements, &Requirement::isBroken);
    };
    try {
        if (file.scene) {
            const SceneCheck check = checkScene(file.scene, {}, progress);
            for (const ActorCheck& actor : check.actors)
                count(actor.requirements);
        } else if (const auto runs = checkContract(contractRuns(*file.character), progress); !runs.empty()) {
            count(requirementsOf(*file.character, runs));
        }
    } catch (const std::runtime_error& error) {
        verdict.failure = QString::fromUtf8(error.what());
    }
    return verdict;
}

} // namespace

CastVerdicts::CastVerdicts(const CastWatch& cast) : _cast(cast) {
    connect(&cast, &CastWatch::folderChanged, this, [this] {
        _job.cancel();
        _known.clear();
    });
}

const CastVerdict* CastVerdicts::of(const CastMember& member) {
    if (!member.file->isValid())
        return nullptr;
    if (!isCurrent(member) && !_job.isRunning())
        check(member);
    else if (!isCurrent(member) && _wanted.isEmpty())
        _wanted = member.path;
    const auto found = _known.find(member.path);
    return found == _known.end() ? nullptr : &found->second.verdict;
}

bool CastVerdicts::isCurrent(const CastMember& member) const {
    const auto found = _known.find(member.path);
    return found != _known.end() && found->second.file == member.file;
}

int CastVerdicts::brokenCount() const {
    int count = 0;
    for (const std::vector<CastMember>* members : {&_cast.characters(), &_cast.scenes()})
        for (const CastMember& member : *members)
            count += isCurrent(member) && _known.at(member.path).verdict.broken > 0 ? 1 : 0;
    return count;
}

void CastVerdicts::check(const CastMember& member) {
    _wanted.clear();
    _job.start([file = member.file](const Progress& progress) { return verdictOnFile(*file, progress); },
               [this, path = member.path, file = member.file](CastVerdict verdict) {
                   _known[path] = {file, std::move(verdict)};
                   const CastMember* next = nullptr;
                   for (const std::vector<CastMember>* members : {&_cast.characters(), &_cast.scenes()})
                       for (const CastMember& one : *members)
                           if (one.file->isValid() && !isCurrent(one) && (!next || one.path == _wanted))
                               next = &one;
                   if (next)
                       check(*next);
                   emit changed();
               });
}

} // namespace durative
