#include "core/engine/sim/causes.h"

#include "core/base/archive.h"
#include "core/base/utf8.h"

namespace durative {
namespace {

constexpr ArchiveFormat savedCauses{"DERCAUSE", 1};

} // namespace

std::map<std::string_view, double> causesOfGroup(const State& state, LevelId level) {
    const std::optional<Feelings::Query> query = state.queryOf(level);
    return query ? state.feelings().causesOf(*query) : std::map<std::string_view, double>();
}

CauseBook::CauseBook(State state, const Accounts& earlier) : _state(std::move(state)) {
    const Network& network = _state.network();
    std::map<Accounts::key_type, const Account*> renamed;
    for (const auto& [key, account] : earlier) {
        const Accounts::key_type present(network.formerNames.present("dimension", key.first),
                                         network.formerNames.present("person", key.second));
        if (present == key || !renamed.contains(present))
            renamed[present] = &account;
    }
    const Account none;
    for (std::size_t dimension = 0; dimension < network.dimensions.size(); ++dimension) {
        for (const LevelId level : _state.levelsOf(dimension)) {
            const auto found = renamed.find(keyOf(level));
            Account account(_state, level);
            account.carry(_state, level, found == renamed.end() ? none : *found->second, "");
            if (!account.entries().empty())
                _accounts.emplace(keyOf(level), std::move(account));
        }
    }
}

CauseBook::Accounts CauseBook::read(ArchiveReader& reader) {
    Accounts saved;
    std::uint64_t count = 0;
    for (reader(count); count > 0; --count) {
        Accounts::key_type key;
        reader(key.first, key.second);
        saved[key].serialize(reader);
    }
    return saved;
}

void CauseBook::note(Trigger trigger, std::string_view cause, Micros ago) {
    trigger.at = _now - ago;
    const bool forgetsSomeone = _state.company().size() == limits::people && trigger.targetKey() != 0 &&
                                _state.company().find(trigger.targetKey()) == nobody;
    const std::string name = plainLine(cause, causeLetters);
    const Posting posting(_state, trigger, name);
    if (forgetsSomeone)
        std::erase_if(_accounts, [this](const auto& entry) {
            return !entry.first.second.empty() && _state.company().find(nameKey(entry.first.second)) == nobody;
        });
    const auto post = [&](LevelId level) {
        Account& account = _accounts.try_emplace(keyOf(level), _state, level).first->second;
        account.post(posting, _state, level);
        account.keepSmall();
    };
    for (const Reception& reception : posting.received)
        post(reception.level);
    for (std::size_t dimension = 0;
         trigger.kind != EventKind::Impulse && dimension < _state.network().dimensions.size(); ++dimension)
        for (const LevelId level : _state.levelsOf(dimension))
            if (posting.sets(level, _state) || (posting.ended != 0 && _accounts.contains(keyOf(level))))
                post(level);
}

void CauseBook::write(ArchiveWriter& writer) const {
    writer(_accounts.size());
    for (auto& [key, account] : accountsNow()) {
        writer(key.first, key.second);
        account.serialize(writer);
    }
}

std::string CauseBook::save() const {
    ArchiveWriter writer(savedCauses);
    write(writer);
    return writer.finish();
}

CauseBook::Accounts CauseBook::open(std::string_view bytes) {
    ArchiveReader reader(savedCauses, bytes);
    Accounts accounts = read(reader);
    reader.finish();
    return accounts;
}

const Account* CauseBook::accountOf(std::size_t dimension, std::string_view target) const {
    const auto found = _accounts.find({_state.network().nodeOf(dimension).name, std::string(target)});
    return found == _accounts.end() ? nullptr : &found->second;
}

std::size_t CauseBook::bytes() const {
    constexpr std::size_t perCause = 200;
    std::size_t sum =
        sizeof(*this) + _state.network().nodeCount() * sizeof(Stimuli) + _state.stimulusCount() * sizeof(Single);
    for (const auto& [key, account] : _accounts)
        sum += sizeof(Accounts::value_type) + account.entries().capacity() * sizeof(Account::Entry) +
               account.causes().size() * perCause;
    return sum;
}

CauseBook::Accounts CauseBook::accountsNow() const {
    Accounts all = _accounts;
    for (auto& [key, account] : all)
        account.pass(_now);
    return all;
}

CauseBook::Accounts::key_type CauseBook::keyOf(LevelId level) const {
    return {_state.network().nodeOf(level).name, std::string(_state.targetName(level))};
}

Reasons reasonsFor(const State& state, LevelId level, const CauseBook* book) {
    /// A crowd shows its levels as floats.
    const double faded = 1e-6 * (state.network().nodeOf(level).max - state.network().nodeOf(level).min);
    Reasons reasons{state.level(level), state.rest(level)};
    double unnamed = reasons.level - reasons.rest;
    const auto add = [&](std::string_view cause, double worth) {
        if (!cause.empty() && std::abs(worth) > faded) {
            reasons.causes.push_back({plainLine(cause, CauseBook::causeLetters), worth});
            unnamed -= worth;
        }
    };
    for (const auto& [cause, worth] : causesOfGroup(state, level))
        add(cause, worth);
    if (const Account* kept =
            book ? book->accountOf(state.network().numberOf(level), state.targetName(level)) : nullptr) {
        Account account = *kept;
        account.pass(book->now());
        const std::vector<double> worths = account.worthByCause();
        for (std::size_t cause = 0; cause < worths.size(); ++cause)
            add(account.causes()[cause], worths[cause]);
    }
    if (std::abs(unnamed) > faded)
        reasons.causes.push_back({"", unnamed});
    std::ranges::stable_sort(reasons.causes, std::greater(), [](const Reason& one) { return std::abs(one.worth); });
    return reasons;
}

} // namespace durative
