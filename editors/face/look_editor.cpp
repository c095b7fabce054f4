#include "editors/face/look_editor.h"
#include "core/document/edit/face_edits.h"
#include "core/face/head/built_in_figure.h"
#include "editors/face/appearance_fields.h"
#include "editors/face/mapping_editor.h"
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
            bindings, [&](const Binding& any) { return any.shape.empty() || findNamed(avatar->shapes, any.shape); });
        document.edit(QObject::tr("Use Avatar"), [&](TreeEdit& edit) {
            setAppearance(edit, "avatar",
                          (isBuiltIn(folder.path()) ? file : folder.relativeFilePath(file)).toStdString());
            for (const Binding& binding : fit ? std::vector<Binding>() : bindings)
                setBindings(edit, binding.control, {});
        });
        const bool showsAll = unshownEmotions(*avatar, face.rig()->bindings()).empty();
        const QString verdict = showsAll ? QObject::tr("The face is now %1.").arg(QFileInfo(file).fileName())
                                : avatar->shapes.empty()
                                    ? QObject::tr("This avatar has no shapes, so its face cannot show emotions.")
                                    : QObject::tr("Some emotions have no shape that was recognised. Map its shapes "
                                                  "under Character > Face and Voice > Look and Avatar.");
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
    : _document(document), _face(face),
      _look(appearanceChoice(document, "look", tr("Look"),
                             [](const Appearance& own) { return static_cast<int>(own.likeness.look); })),
      _lookLabel(plainLabel({}, "dim")), _source(plainLabel({}, "heading")),
      _builtIn(textButton(tr("Use the built-in figure"))), _pages(new QStackedWidget) {
    _look->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    _look->setToolTip(tr("The look of the built-in figure. It also chooses the voice, for an avatar too."));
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

    connect(open, &QToolButton::clicked, this, [this] { chooseAvatar(_document, _face, this); });
    connect(_builtIn, &QToolButton::clicked, this, [this] {
        _document.edit(tr("Use the Built-in Figure"), [](TreeEdit& edit) { setAppearance(edit, "avatar", {}); });
    });
    connect(&document, &Document::changed, this, &LookEditor::refresh);
    connect(&face, &FaceModel::rigChanged, this, &LookEditor::refresh);
}

QWidget* LookEditor::makeBuiltInPage() {
    static constexpr auto hairColors = std::to_array<NamedColor>({{"black", "#241d1b"},
                                                                  {"brown", "#5c3a24"},
                                                                  {"red", "#a8481e"},
                                                                  {"blond", "#d2a85e"},
                                                                  {"grey", "#9a9a9c"},
                                                                  {"white", "#e4e2de"}});
    static constexpr auto eyeColors = std::to_array<NamedColor>(
        {{"brown", "#9a6230"}, {"amber", "#d8a030"}, {"green", "#6fa860"}, {"blue", "#5c9cd8"}, {"grey", "#98a4ac"}});
    static constexpr auto clothesColors = std::to_array<NamedColor>({{"red", "#a83232"},
                                                                     {"yellow", "#d0a030"},
                                                                     {"green", "#4a7a42"},
                                                                     {"blue", "#3860a0"},
                                                                     {"brown", "#70503a"},
                                                                     {"grey", "#70747c"},
                                                                     {"white", "#dcdcd8"}});
    using Own = const Appearance&;
    auto* jewellery = new QCheckBox(tr("Jewellery"));
    jewellery->setAccessibleName(jewellery->text());
    connect(jewellery, &QCheckBox::clicked, this,
            [this](bool worn) { changeAppearance(_document, "jewellery", tr("Jewellery"), worn ? "true" : "false"); });
    QWidget* hair = appearanceChoice(_document, "hair", tr("Hair"), [](Own own) {
        return static_cast<int>(own.likeness.hair.value_or(ownHair(own.likeness.look)));
    });
    QWidget* clothes = appearanceColor(_document, "clothes-color", tr("Clothes"), clothesColors,
                                       [](Own own) { return own.likeness.clothesColor; });
    followAppearance(_document, jewellery, [=](Own own) {
        jewellery->setChecked(own.likeness.jewellery && own.likeness.look == Look::Woman);
        jewellery->setEnabled(own.likeness.look == Look::Woman);
        for (QWidget* ofPeople : {hair, clothes})
            ofPeople->setEnabled(!isAnimal(own.likeness.look));
    });
    const std::array fields{
        appearanceBar(_document, "skin", tr("Skin tone"),
                      [](Own own) { return own.likeness.skin.value_or(ownSkinTone(own.likeness.look)); }),
        appearanceBar(_document, "age", tr("Age"), [](Own own) { return own.likeness.age; }),
        appearanceBar(_document, "build", tr("Build"), [](Own own) { return own.likeness.build; }),
        hair,
        appearanceColor(_document, "hair-color", tr("Hair colour"), hairColors,
                        [](Own own) { return own.likeness.hairColor; }),
        appearanceColor(_document, "eye-color", tr("Eyes"), eyeColors, [](Own own) { return own.likeness.eyeColor; }),
        clothes};
    constexpr int rows = 4;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    for (int i = 0; QWidget * field : fields) {
        field->setMaximumWidth(260);
        grid->addWidget(plainLabel(field->accessibleName()), i % rows, i / rows * 2);
        grid->addWidget(field, i % rows, i / rows * 2 + 1);
        grid->setColumnStretch(i++ / rows * 2 + 1, 4);
    }
    grid->addWidget(jewellery, rows - 1, 3);
    grid->addWidget(
        wrappedLabel(
            tr("All looks have the same action units, so a study can vary the look alone. For a face of your own, "
               "open a .glb, .gltf or .vrm file, or drop one on the window."),
            "dim"),
        rows, 0, 1, 5);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(rows + 1, 1);
    return scrolling(page);
}

void LookEditor::refresh() {
    const Appearance& appearance = _document.character()->appearance;
    const QString path = avatarPath(appearance, _document.home());
    _source->setText(path.isEmpty() ? tr("The built-in figure") : QFileInfo(path).fileName());
    _source->setToolTip(path.isEmpty() ? QString() : plainToolTip(path));
    _lookLabel->setText(path.isEmpty() ? tr("look") : tr("voice"));
    _builtIn->setVisible(!path.isEmpty());
    _pages->setCurrentIndex(path.isEmpty() ? 0 : path == _face.shownPath() ? 1 : 2);
}

} // namespace durative
