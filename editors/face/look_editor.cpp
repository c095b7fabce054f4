#include "editors/face/look_editor.h"
#include "core/base/numbers.h"
#include "core/document/edit/face_edits.h"
#include "core/face/head/built_in_head.h"
#include "core/model/fields.h"
#include "editors/face/mapping_editor.h"
#include "editors/face/weight_bar.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

bool isAvatarFile(const QString& path) {
    return QStringList{"glb", "gltf", "vrm"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void useAvatar(Document& document, FaceModel& face, const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    face.tryAvatar(file, [&document, &face, file] {
        const QDir folder = document.home();
        const std::shared_ptr<const Avatar> avatar = face.rig()->avatar();
        const std::vector<Binding> bindings = document.character()->appearance.bindings;
        const bool fit = std::ranges::all_of(
            bindings, [&](const Binding& any) { return any.shape.empty() || findShape(*avatar, any.shape); });
        document.edit(QObject::tr("Use Avatar"), [&](TreeEdit& edit) {
            setAppearance(edit, "avatar",
                          (isBuiltIn(folder.path()) ? file : folder.relativeFilePath(file)).toStdString());
            for (const Binding& binding : fit ? std::vector<Binding>() : bindings)
                setBindings(edit, binding.control, {});
        });
        const QString verdict =
            canSmile(*face.rig()) ? QObject::tr("The face is now %1.").arg(QFileInfo(file).fileName())
            : avatar->shapes.empty()
                ? QObject::tr("This avatar has no shapes, so it cannot show emotions.")
                : QObject::tr("No shape was recognised as a smile. Map its shapes under Face > Look and Avatar.");
        emit document.notice(fit ? verdict : verdict + QObject::tr(" The last avatar's mapping was dropped."));
    });
}

void chooseAvatar(Document& document, FaceModel& face, QWidget* parent) {
    const QString near = face.shownPath().isEmpty() ? document.path() : face.shownPath();
    const QString path = QFileDialog::getOpenFileName(parent, QObject::tr("Open an avatar"), QFileInfo(near).path(),
                                                      QObject::tr("Avatars (*.glb *.gltf *.vrm);;All files (*)"));
    if (!path.isEmpty())
        useAvatar(document, face, path);
}

LookEditor::LookEditor(Document& document, FaceModel& face)
    : _document(document), _face(face), _look(choiceBox(tr("Look"))), _lookLabel(plainLabel({}, "dim")),
      _source(plainLabel({}, "heading")), _builtIn(textButton(tr("Use the built-in head"))),
      _pages(new QStackedWidget) {
    for (const std::string_view name : specOf(ElementType::Face).field("look")->choices)
        _look->addItem(toQt(name));
    _look->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _look->setProperty("role", "small");
    _look->setToolTip(tr("The look of the built-in head. It also chooses the voice, for an avatar too."));
    _source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* open = textButton(tr("Open an avatar…"));
    _pages->addWidget(makeBuiltInPage());
    _pages->addWidget(new MappingEditor(document, face));
    _pages->addWidget(wrappedLabel(tr("This avatar has not loaded, so another face is shown."), "dim"));

    auto* head = new QHBoxLayout;
    head->setSpacing(6);
    head->addWidget(_source, 1);
    head->addWidget(_lookLabel);
    head->addWidget(_look);
    head->addWidget(_builtIn);
    head->addWidget(open);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->addLayout(head);
    layout->addWidget(_pages, 1);

    connect(_look, &QComboBox::activated, this, [this] {
        _document.edit(tr("Change Look"),
                       [this](TreeEdit& edit) { setAppearance(edit, "look", _look->currentText().toStdString()); });
    });
    connect(open, &QToolButton::clicked, this, [this] { chooseAvatar(_document, _face, this); });
    connect(_builtIn, &QToolButton::clicked, this, [this] {
        _document.edit(tr("Use the Built-in Head"), [](TreeEdit& edit) { setAppearance(edit, "avatar", {}); });
    });
    connect(&document, &Document::changed, this, &LookEditor::refresh);
    connect(&face, &FaceModel::rigChanged, this, &LookEditor::refresh);
}

QWidget* LookEditor::makeBuiltInPage() {
    _skin = new WeightBar(_document, tr("skin tone"), [] {
        return [](TreeEdit& edit, double tone) { setAppearance(edit, "skin", formatNumber(tone)); };
    });
    _skin->setMaximumWidth(260);
    auto* tone = new QHBoxLayout;
    tone->addWidget(plainLabel(tr("Skin tone")));
    tone->addSpacing(8);
    tone->addWidget(plainLabel(tr("light"), "dim"));
    tone->addWidget(_skin, 1);
    tone->addWidget(plainLabel(tr("dark"), "dim"));
    tone->addStretch();
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(12);
    layout->addLayout(tone);
    layout->addWidget(wrappedLabel(
        tr("The youth, the man and the woman have one structure and the same action units, so a study can vary the "
           "look alone.\n\n"
           "For a face of your own, open a .glb, .gltf or .vrm file, or drop one on the window. Shapes with ARKit, "
           "FACS, VRM or viseme names work at once, and you map any others here."),
        "dim"));
    layout->addStretch();
    return page;
}

void LookEditor::refresh() {
    const Appearance& appearance = _document.character()->appearance;
    const QString path = avatarPath(appearance, _document.home());
    _look->setCurrentIndex(static_cast<int>(appearance.look));
    _skin->showWeight(appearance.skin.value_or(ownSkinTone(appearance.look)));
    _source->setText(path.isEmpty() ? tr("The built-in head") : QFileInfo(path).fileName());
    _source->setToolTip(path.isEmpty() ? QString() : plainToolTip(path));
    _lookLabel->setText(path.isEmpty() ? tr("look") : tr("voice"));
    _builtIn->setVisible(!path.isEmpty());
    _pages->setCurrentIndex(path.isEmpty() ? 0 : path == _face.shownPath() ? 1 : 2);
}

} // namespace durative
