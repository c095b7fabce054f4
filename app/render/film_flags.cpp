#include "app/render/film_flags.h"
#include "core/model/fields.h"
#include "viewers/face/face_model.h"
#include "viewers/face/face_renderer.h"
#include "viewers/theme/text.h"
#include <QGuiApplication>
#include <QtMath>
#include <iostream>

namespace durative {

void FilmFlags::addTo(std::vector<Flag>& flags, const char* sizeHelp) {
    flags.push_back({"--size", &size, "WxH", sizeHelp});
    flags.push_back({"--background", &background, "COLOUR", "As in grey, #808080 or transparent (default: slate)"});
    flags.push_back({"--skin", &skin, "TONE", "Of the built-in head, from 0, the lightest, to 1"});
    flags.push_back({"--framing", &framing, "WHAT", "portrait or body (default: the character's)"});
    flags.push_back({"--yaw", &yaw, "DEGREES", "Look from this far to the face's own left (default: 0)"});
    flags.push_back({"--zoom", &zoom, "FACTOR", "How many times larger the head is (default: 1)"});
    flags.push_back({"--no-subtitles", &noSubtitles, "", "Leave out lines and labels"});
    acting.addTo(flags);
}

Filming FilmFlags::filming() const {
    const QString sides = toQt(size).toLower();
    const Filming chosen{.size = {sides.section('x', 0, 0).toInt(), sides.section('x', 1).toInt()},
                         .background = QColor::fromString(toQt(background)),
                         .subtitles = !noSubtitles,
                         .acting = acting.options(),
                         .camera = {.yaw = qDegreesToRadians(numberOption("--yaw", yaw, -180, 180)),
                                    .zoom = numberOption("--zoom", zoom, 0.1, 4)}};
    if (chosen.size.expandedTo({32, 32}).boundedTo({4096, 4096}) != chosen.size)
        refuseValue("--size", size, "give from 32x32 to 4096x4096");
    if (!chosen.background.isValid())
        refuseValue("--background", background, "give a colour such as grey, '#808080' or transparent");
    return chosen;
}

Appearance chooseAppearance(const Character& character, const std::string& characterPath,
                            const std::optional<std::string>& look, const FilmFlags& film) {
    Appearance appearance = character.appearance;
    appearance.avatar = avatarPath(appearance, QFileInfo(toQt(characterPath)).dir()).toStdString();
    if (film.skin)
        appearance.likeness.skin = numberOption("--skin", *film.skin, 0, 1);
    if (film.framing)
        appearance.showsBody =
            choiceOption("--framing", *film.framing, specOf(ElementType::Face).field("framing")->choices) == 1;
    if (look && look->find_first_of("./") != std::string::npos) {
        if (QFileInfo(toQt(*look)) != QFileInfo(toQt(appearance.avatar)))
            appearance.bindings.clear(); // they are for another avatar
        appearance.avatar = *look;
    } else if (look) {
        appearance.likeness.look =
            static_cast<Look>(choiceOption("a look", *look, specOf(ElementType::Face).field("look")->choices));
        appearance.avatar.clear();
    }
    if (appearance.avatar.empty())
        appearance.bindings.clear();
    return appearance;
}

std::shared_ptr<const Rig> loadRig(const Appearance& appearance) {
    std::shared_ptr<const Rig> rig = rigFor(appearance, {});
    std::vector<std::string> warnings = rig->avatar()->warnings;
    for (const Binding& binding : appearance.bindings)
        warnings.push_back(bindingProblem(*rig->avatar(), binding));
    if (const std::string unshown = unshownEmotions(*rig->avatar(), rig->bindings()); !unshown.empty())
        warnings.push_back(unshown + " If it has some under other names, map them in the studio.");
    for (const std::string& warning : warnings)
        if (!warning.empty())
            std::cerr << appearance.avatar << ": warning: " << warning << '\n';
    return rig;
}

RenderSession::RenderSession() {
    static int count = 1;
    static std::string name = "durative-render";
    static std::array arguments{name.data()};
    FaceRenderer::prepareOpenGl();
    _application = std::make_unique<QGuiApplication>(count, arguments.data());
    QGuiApplication::setFont(applicationFont());
    _painter = std::make_unique<FacePainter>();
    if (!_painter->problem().isEmpty())
        throw std::runtime_error("durative-render: " + _painter->problem().toStdString());
}

RenderSession::~RenderSession() = default;

} // namespace durative
