#include "app/voice/engines.h"
#include "app/voice/report.h"

#include <fmt/format.h>
#include <pocketsphinx.h>
#include <sphinxbase/err.h>

#include <algorithm>
#include <filesystem>
#include <memory>

// PocketSphinx is given a grammar of one sentence, and says when each of its words comes. To learn when the lips shut
// too, a word is cut into pieces before and after each p, b and m.

namespace durative::voice {
namespace {

struct Piece {
    /// Of its word, where it is the word's first piece.
    std::optional<std::size_t> place;
    std::vector<std::string> phones;
};

bool shutsLips(const std::string& phone) {
    return phone == "p" || phone == "b" || phone == "m";
}

std::vector<Piece> piecesOf(const std::vector<Pronounced>& words) {
    std::vector<Piece> pieces;
    for (const Pronounced& word : words)
        for (std::size_t i = 0; i < word.phones.size(); ++i) {
            if (i == 0 || shutsLips(word.phones[i]) || shutsLips(word.phones[i - 1]))
                pieces.push_back({i == 0 ? std::optional(word.place) : std::nullopt});
            pieces.back().phones.push_back(word.phones[i]);
        }
    return pieces;
}

/// The model has capitals, and no unstressed vowels of its own.
std::string modelPhones(const Piece& piece) {
    std::string phones;
    for (const std::string& phone : piece.phones)
        phones += (phone == "ax" ? "ah" : phone == "axr" ? "er" : phone) + ' ';
    std::ranges::transform(phones, phones.begin(), [](char letter) { return static_cast<char>(std::toupper(letter)); });
    return phones;
}

using Decoder = std::unique_ptr<ps_decoder_t, decltype(&ps_free)>;

Decoder decoderFor(const std::vector<Piece>& pieces) {
    err_set_logfp(nullptr);
    if (!std::filesystem::exists(SPHINX_MODEL))
        throw std::runtime_error("the English model of PocketSphinx is missing; install pocketsphinx-en-us");
    // Wide beams, since there is only one sentence to lose. The dither is for recordings with perfect silence in them.
    const std::unique_ptr<cmd_ln_t, decltype(&cmd_ln_free_r)> settings(
        cmd_ln_init(nullptr, ps_args(), TRUE, "-hmm", SPHINX_MODEL, "-compallsen", "yes", "-remove_silence", "no",
                    "-bestpath", "no", "-dither", "yes", "-seed", "1", "-beam", "1e-120", "-pbeam", "1e-120", "-wbeam",
                    "1e-100", "-silprob", "0.05", nullptr),
        cmd_ln_free_r);
    Decoder decoder(ps_init(settings.get()), ps_free);
    std::string grammar = "#JSGF V1.0; grammar line; public <line> =";
    bool isReady = decoder != nullptr;
    for (std::size_t i = 0; isReady && i < pieces.size(); ++i) {
        const std::string name = fmt::format("w{}", i);
        grammar += ' ' + name;
        isReady = ps_add_word(decoder.get(), name.c_str(), modelPhones(pieces[i]).c_str(), FALSE) >= 0;
    }
    if (!isReady || ps_set_jsgf_string(decoder.get(), "line", (grammar + ';').c_str()) < 0 ||
        ps_set_search(decoder.get(), "line") < 0)
        throw std::runtime_error("PocketSphinx could not start");
    return decoder;
}

/// In milliseconds. There are none where the recording says something else: a misfit is how much worse a frame suits
/// its phone than the best phone, and was 33 to 80 on average for right words, and over 90 for wrong or missing ones.
std::vector<std::pair<int, int>> spansOfPieces(ps_decoder_t& decoder) {
    constexpr int millisecondsAFrame = 10;
    constexpr double usualMisfit = 40;
    constexpr double mostMisfit = 82;
    std::vector<std::pair<int, int>> spans;
    double misfit = 0;
    int spoken = 0;
    for (ps_seg_t* segment = ps_seg_iter(&decoder); segment; segment = ps_seg_next(segment)) {
        int first = 0;
        int last = 0;
        int32 score = 0;
        ps_seg_frames(segment, &first, &last);
        ps_seg_prob(segment, &score, nullptr, nullptr);
        const int frames = last + 1 - first;
        const bool isPiece = ps_seg_word(segment)[0] == 'w';
        misfit += isPiece ? -score : std::max(-score - usualMisfit * frames, 0.0); // a pause counts only if it is none
        spoken += isPiece ? frames : 0;
        if (isPiece)
            spans.emplace_back(first * millisecondsAFrame, (last + 1) * millisecondsAFrame);
    }
    if (misfit > mostMisfit * spoken)
        spans.clear();
    return spans;
}

} // namespace

void reportAlignment(const std::string& plain, const Recording& recording) {
    constexpr int modelRate = 16'000;
    constexpr int longestClosure = 120;
    const std::vector<Piece> pieces = piecesOf(pronounce(plain));
    if (pieces.empty())
        return;
    const Decoder decoder = decoderFor(pieces);
    const std::vector<std::int16_t> samples = resampled(recording, modelRate);
    ps_start_utt(decoder.get());
    ps_process_raw(decoder.get(), samples.data(), samples.size(), FALSE, TRUE);
    ps_end_utt(decoder.get());

    const std::vector<std::pair<int, int>> spans = spansOfPieces(*decoder);
    if (spans.size() != pieces.size())
        return;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const auto& [place, phones] = pieces[i];
        auto [start, stop] = spans[i];
        if (place)
            reportWord(start, *place);
        if (i > 0 && shutsLips(phones[0]) && start - spans[i - 1].second < longestClosure) // shut lips pass for silence
            start = spans[i - 1].second;
        const int count = static_cast<int>(phones.size());
        for (int k = 0; k < count; ++k)
            reportPhoneme(start + (stop - start) * k / count, ipaOfPhone(phones[k]));
        reportPhoneme(stop, "");
    }
}

} // namespace durative::voice
