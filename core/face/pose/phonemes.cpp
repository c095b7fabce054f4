#include "core/face/pose/phonemes.h"

#include "core/model/words.h"

namespace durative {
namespace {

struct Sounds {
    Viseme viseme;
    std::u32string_view phonetic;
    /// Those of other alphabets, and accented ones. Plain Latin letters are read as phonetic signs.
    std::u32string_view letters;
};

constexpr std::array<Sounds, 14> soundsByViseme{{
    {Viseme::Pp, U"pbmɓʙ", U"пбмПБМπμΠΜ"},
    {Viseme::Ff, U"fvɱʋɸβ", U"фвФВφΦΒ"},
    {Viseme::Th, U"θð", U"δΘΔþ"},
    {Viseme::Dd, U"tdʈɖɗɾ", U"тдТДτΤ"},
    {Viseme::Kk, U"kgɡqcɟxɣχŋħʕɢ", U"кгхКГХκγξΚΓ"},
    {Viseme::Ch, U"ʃʒɕʑʂʐ", U"чшщжЧШЩЖčšž"},
    {Viseme::Ss, U"szçʝ", U"сзцСЗЦσςζψΣß"},
    {Viseme::Nn, U"nlɲɳɫɬɭʎɴ", U"нлНЛνλΝΛñ"},
    {Viseme::Rr, U"rɹɻʁʀɽɚɝ", U"рРρΡ"},
    {Viseme::Aa, U"aɑɐæʌä", U"аяАЯαάΑàáâãå"},
    {Viseme::E, U"eɛəɜɘɤ", U"еэЕЭεέΕèéêëÉ"},
    {Viseme::Ih, U"iɪjɨɯᵻ", U"иыйіИЫιηυίήύΙΗìíîï"},
    {Viseme::Oh, U"oɔɒøœɵ", U"оёОοωόώΟΩòóôõöÖ"},
    {Viseme::Ou, U"uʊwyʏʉɥʍ", U"уюУЮùúûüÜ"},
}};

std::optional<Viseme> visemeOfSign(char32_t code) {
    for (const Sounds& sounds : soundsByViseme)
        if (sounds.phonetic.find(code) != std::u32string_view::npos ||
            sounds.letters.find(code) != std::u32string_view::npos)
            return sounds.viseme;
    return std::nullopt;
}

std::vector<Viseme> visemesOfSpelling(std::string_view spelling) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> respellings{
        {{"th", "θ"}, {"sh", "ʃ"}, {"ch", "ʃ"}, {"ph", "f"}, {"oo", "u"}, {"ee", "i"}, {"y", "i"}, {"h", ""}}};
    std::string word = asciiLower(spelling);
    for (const auto& [written, sounded] : respellings)
        for (std::size_t at = word.find(written); at != std::string::npos; at = word.find(written, at))
            word.replace(at, written.size(), sounded);
    std::vector<Viseme> visemes;
    for (const Letter& letter : lettersOf(word)) {
        if (const std::optional<Viseme> viseme = visemeOfSign(letter.code))
            visemes.push_back(*viseme);
        else if (letter.code != '\'' && letter.code != '-')
            visemes.insert(visemes.end(), {Viseme::Nn, letter.code % 2 == 0 ? Viseme::Aa : Viseme::E});
    }
    return visemes;
}

} // namespace

std::vector<Viseme> visemesOfPhoneme(std::string_view ipa) {
    std::vector<Viseme> visemes;
    for (const Letter& letter : lettersOf(ipa)) {
        const std::optional<Viseme> viseme = visemeOfSign(letter.code);
        if (viseme == Viseme::Ch) // the t of "church" is made with the same lips
            return {Viseme::Ch};
        if (viseme)
            visemes.push_back(*viseme);
    }
    return visemes;
}

Lips spelledLips(const Line& line) {
    Lips lips;
    for (const Word& word : line.words)
        appendVisemes(lips, visemesOfSpelling(std::string_view(line.text).substr(word.begin, word.end - word.begin)),
                      word.start, word.stop);
    return lips;
}

} // namespace durative
