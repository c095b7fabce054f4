#include "core/formats/export/line_recordings.h"
#include "core/model/script_parts.h"
#include "editors/face/recordings.h"
#include "editors/face/unit_sliders.h"
#include "editors/face/waveform.h"
#include "editors/inspector/line_text.h"
#include "editors/inspector/page.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// What each function of the line became in the playing run.
QString signalsOf(const RunSet& runSet, NodeId id) {
    constexpr qsizetype mostListed = 6;
    const Line* line = findByNode(runSet.script->lines, id);
    if (!line)
        return findByNode(runSet.run().script->lines, id)
                   ? QObject::tr("It is not said in this run, since the character is in another state then.")
                   : QString();
    QStringList parts;
    for (const ChosenSignal& signal :
         runSet.runs[runSet.chosen].animator.chosenSignals(runSet.trace(), line->at, line->end()))
        if (findByNode(line->spans, signal.span.origin.node) && parts.size() < mostListed)
            parts << QObject::tr("%1: %2, for %3")
                         .arg(functionTitle(signal.span.function), unitsWords(signal.row->units),
                              stateWords(*signal.row));
    return parts.isEmpty() ? QObject::tr("Select words and mark them; the state picks the signal.") : parts.join('\n');
}

QToolButton* menuButton(const QString& text, const std::function<void(QMenu*)>& fill) {
    QToolButton* button = textButton(text);
    button->setFocusPolicy(Qt::TabFocus); // so that the words stay selected
    return withFreshMenu(button, fill);
}

QToolButton* markButton(LineText* text) {
    return menuButton(QObject::tr("Mark as…"), [text](QMenu* menu) {
        for (const SignalFunction function : signalFunctions)
            menu->addAction(functionTitle(function), text, [text, function] { text->mark(function); });
    });
}

/// With a place under it for what is wrong with it.
void addLineText(Page& page, LineText* text) {
    page.add(text, 1);
    QLabel* objection = wrappedLabel({}, "objection");
    page.add(objection);
    objection->hide();
    QObject::connect(text, &LineText::objected, objection, [objection](const QString& words) {
        objection->setText(words);
        objection->setVisible(!words.isEmpty());
    });
}

void addRecording(Page& page, NodeId id) {
    Document& document = page.document;
    auto* waveform = new Waveform(document, id);
    QLabel* name = plainLabel({}, "dim");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* choose = textButton(QObject::tr("Recording…"));
    QToolButton* align = textButton(QObject::tr("Align again"));
    QToolButton* remove = textButton(QObject::tr("Remove"));
    page.add(waveform);
    QBoxLayout* row = page.addRow();
    row->addWidget(name, 1);
    for (QWidget* button : {align, remove, choose})
        row->addWidget(button);
    QObject::connect(choose, &QToolButton::clicked, &page,
                     [&document, id, choose] { chooseRecording(document, id, choose->window()); });
    QObject::connect(align, &QToolButton::clicked, &page,
                     [&document, id] { useRecording(document, id, toQt(findLine(document, id)->recording)); });
    QObject::connect(remove, &QToolButton::clicked, &page, [&document, id] {
        document.edit(QObject::tr("Remove Recording"), [id](TreeEdit& edit) { removeRecording(edit, id); });
    });
    document.keepUp(waveform, [=, &document] {
        const Line* line = findLine(document, id);
        const bool isRecorded = line && !line->recording.empty();
        name->setText(isRecorded ? QFileInfo(toQt(line->audio)).fileName() : QObject::tr("The voice is synthesised."));
        for (QWidget* part : std::array<QWidget*, 3>{waveform, align, remove})
            part->setVisible(isRecorded);
    });
}

const HeldPose* findPose(const Character& character, NodeId id) {
    for (const Script* part : allParts(character))
        if (const HeldPose* pose = findByNode(part->poses, id))
            return pose;
    return nullptr;
}

} // namespace

void fillLinePage(Page& page, NodeId id) {
    auto* text = new LineText(page.document, id);
    QBoxLayout* head = page.addHeading([] { return QObject::tr("Line"); });
    head->addWidget(markButton(text));
    head->addWidget(menuButton(QObject::tr("Insert an impulse…"), [text, &page](QMenu* menu) {
        for (const Impulse& impulse : page.document.character()->impulses)
            menu->addAction(plainMenuText(toQt(impulse.name)), text,
                            [text, name = impulse.name] { text->insertImpulse(name); });
    }));
    addLineText(page, text);
    addRecording(page, id);
    std::vector<std::string_view> names{"at", "rate", "lang", "id"};
    const XmlNode& say = *findNode(page.document.root(), id);
    if (!page.document.character()->states.empty() || say.attribute("state") || say.attribute("unless"))
        names.insert(names.end(), {"state", "unless", "target"});
    page.addFields({id}, ElementType::Say, names);
    addHolderChooser(page, {id});
    QLabel* chosen = wrappedLabel({}, "dim");
    chosen->setAccessibleName(QObject::tr("Signals of the line"));
    page.add(chosen);
    const auto refresh = [chosen, &page, id] {
        if (const auto& runSet = page.playback.runSet())
            chosen->setText(signalsOf(*runSet, id));
    };
    QObject::connect(&page.playback, &Playback::runSetChanged, chosen, refresh);
    refresh();
    if (text->toPlainText().isEmpty())
        QTimer::singleShot(0, text, qOverload<>(&QWidget::setFocus));
}

void fillReplyPage(Page& page, NodeId id) {
    auto* text = new LineText(page.document, id);
    page.addTitle(id)->addWidget(markButton(text));
    addLineText(page, text);
    addRecording(page, id);
    page.addFields({id}, ElementType::Reply, {"to", "state", "words", "id", "lang", "rate", "description"});
}

void fillPosePage(Page& page, NodeId id) {
    auto* sliders = new UnitSliders(page.document, [id] { return [id](TreeEdit&) { return id; }; });
    page.addHeading([] { return QObject::tr("Pose"); })->addWidget(sliders->mirrorBox());
    page.addFields({id}, ElementType::HeldPose, {"at", "duration", "attack", "release", "label"});
    addHolderChooser(page, {id});
    page.add(sliders, 1);
    page.document.keepUp(sliders, [sliders, &page, id] {
        if (const HeldPose* pose = findPose(*page.document.character(), id))
            sliders->present(pose->units);
    });
    QObject::connect(sliders, &UnitSliders::touched, &page, [&page, id] {
        if (const HeldPose* pose = findPose(*page.document.character(), id)) { // so that the face shows the change
            page.playback.playhead().setPlaying(false);
            page.playback.playhead().seek(pose->at + pose->duration - 1);
        }
    });
}

} // namespace durative
