#include "core/engine/text/word_forms.h"

#include "core/base/text_parts.h"

#include <algorithm>
#include <map>

namespace durative {
namespace {

using WordTable = std::map<std::string, std::string, std::less<>>;

/// From entries such as "went=go", with commas between.
WordTable wordTable(std::string_view entries) {
    WordTable table;
    for (const std::string& entry : splitAt(',', entries))
        table.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
    return table;
}

bool isVowel(char letter) {
    return std::string_view("aeiouy").find(letter) != std::string_view::npos;
}

/// Of a word without its -ed or -ing.
void addStems(const std::string& stem, std::vector<std::string>& bases) {
    const auto vowels = std::ranges::count_if(stem, isVowel);
    if (stem.size() < 3 || vowels == 0)
        return;
    const char last = stem.back();
    // "Hat" would have doubled its last letter, so "hated" is only of "hate".
    const bool wouldDouble = vowels == 1 && isVowel(stem[stem.size() - 2]) && last != 'w' && last != 'x';
    if (!wouldDouble)
        bases.push_back(stem);
    bases.push_back(last == stem[stem.size() - 2] ? stem.substr(0, stem.size() - 1) : stem + 'e');
}

} // namespace

std::vector<std::string> basesOf(const std::string& word) {
    static const WordTable irregular = wordTable(
        "ate=eat,bought=buy,broke=break,broken=break,brought=bring,built=build,came=come,caught=catch,children=child,"
        "did=do,died=die,does=do,doing=do,drank=drink,dying=die,eaten=eat,feet=foot,fell=fall,felt=feel,forgave="
        "forgive,"
        "forgiven=forgive,forgot=forget,forgotten=forget,fought=fight,found=find,gave=give,given=give,goes=go,going=go,"
        "gone=go,got=get,had=have,has=have,having=have,heard=hear,held=hold,kept=keep,knew=know,knives=knife,known="
        "know,"
        "lied=lie,lost=lose,lying=lie,made=make,meant=mean,men=man,met=meet,mice=mouse,paid=pay,people=person,ran=run,"
        "said=say,sang=sing,sat=sit,saw=see,seen=see,sent=send,slept=sleep,sold=sell,spoke=speak,spoken=speak,"
        "stole=steal,stolen=steal,stood=stand,taken=take,taught=teach,teeth=tooth,thieves=thief,thought=think,"
        "threw=throw,told=tell,took=take,used=use,using=use,went=go,wives=wife,woke=wake,wolves=wolf,women=woman,"
        "won=win,written=write,wrote=write");
    std::vector<std::string> bases{word};
    const auto without = [&word](std::size_t letters) { return word.substr(0, word.size() - letters); };
    if (const auto found = irregular.find(word); found != irregular.end()) {
        bases.push_back(found->second);
    } else if (word.size() > 4 && (word.ends_with("ies") || word.ends_with("ied"))) {
        bases.insert(bases.end(), {without(3) + 'y', without(1)});
    } else if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && word != "news") {
        bases.push_back(without(1));
        if (word.ends_with("es") && std::string_view("hosxz").find(word[word.size() - 3]) != std::string_view::npos)
            bases.push_back(without(2));
    } else if (word.ends_with("ed") || word.ends_with("ing")) {
        addStems(without(word.ends_with("ed") ? 2 : 3), bases);
    }
    return bases;
}

std::vector<std::string> speltOut(const std::string& word) {
    // Not those that are words of their own without the apostrophe, such as "well" and "were".
    static const WordTable contractions = wordTable(
        "arent=are not,cannot=can not,cant=can not,couldnt=could not,didnt=did not,doesnt=does not,dont=do not,"
        "gonna=going to,havent=have not,hes=he is,hows=how is,im=i am,isnt=is not,its=it is,ive=i have,r=are,"
        "shes=she is,thats=that is,theres=there is,theyre=they are,u=you,ur=your,wanna=want to,wasnt=was not,"
        "whats=what is,whens=when is,wheres=where is,whos=who is,wont=will not,wouldnt=would not,youd=you would,"
        "youll=you will,youre=you are,youve=you have");
    const auto found = contractions.find(word);
    return found == contractions.end() ? std::vector{word} : splitAt(' ', found->second);
}

} // namespace durative
