#include "editors/face/appearance_fields.h"
#include "core/base/numbers.h"
#include "core/document/edit/face_edits.h"
#include "core/model/fields.h"
#include "editors/face/weight_bar.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

const Field& faceField(const char* name) {
    return *specOf(ElementType::Face).field(name);
}

QComboBox* faceBox(const char* field, const QString& name) {
    QComboBox* box = choiceBox(name);
    box->setProperty("role", "small");
    box->setToolTip(toQt(faceField(field).help));
    return box;
}

QIcon swatchOf(const QColor& color) {
    QPixmap swatch(12, 12);
    swatch.fill(color);
    return swatch;
}

} // namespace

void changeAppearance(Document& document, const char* field, const QString& name, const QString& value) {
    document.edit(QObject::tr("Change %1").arg(name), [&](TreeEdit& edit) {
        setAppearance(edit, field, value.isEmpty() ? std::nullopt : std::optional(value.toStdString()));
    });
}

void followAppearance(Document& document, QWidget* widget, const AppearancePart<void>& show) {
    const auto refresh = [&document, show] { show(document.character()->appearance); };
    QObject::connect(&document, &Document::changed, widget, refresh);
    refresh();
}

QWidget* appearanceBar(Document& document, const char* field, const QString& name, const AppearancePart<double>& part) {
    auto* bar = new WeightBar(document, name, [field] {
        return [field](TreeEdit& edit, double value) { setAppearance(edit, field, formatNumber(value)); };
    });
    bar->setLimits(faceField(field).min, faceField(field).max);
    bar->setToolTip(toQt(faceField(field).help));
    followAppearance(document, bar, [bar, part](const Appearance& appearance) { bar->showWeight(part(appearance)); });
    return bar;
}

QComboBox* appearanceChoice(Document& document, const char* field, const QString& name,
                            const AppearancePart<int>& part) {
    QComboBox* box = faceBox(field, name);
    for (const std::string_view choice : faceField(field).choices)
        box->addItem(toQt(choice));
    QObject::connect(box, &QComboBox::activated, box,
                     [&document, field, name, box] { changeAppearance(document, field, name, box->currentText()); });
    followAppearance(document, box,
                     [box, part](const Appearance& appearance) { box->setCurrentIndex(part(appearance)); });
    return box;
}

QWidget* appearanceColor(Document& document, const char* field, const QString& name,
                         std::span<const NamedColor> offered, const AppearancePart<std::string>& part) {
    QComboBox* box = faceBox(field, name);
    box->addItem(QObject::tr("the look's own"), QString());
    for (const NamedColor& color : offered)
        box->addItem(swatchOf(color.code), QObject::tr(color.name), QString(color.code));
    box->addItem(QObject::tr("another…"));
    const int other = box->count() - 1;
    const auto show = [box, part, other](const Appearance& appearance) {
        const QString code = toQt(part(appearance)).toLower();
        const int place = code.isEmpty() ? 0 : box->findData(code);
        box->setItemIcon(other, place < 0 ? swatchOf(code) : QIcon());
        box->setCurrentIndex(place < 0 ? other : place);
    };
    QObject::connect(box, &QComboBox::activated, box, [=, &document](int place) {
        if (place != other)
            changeAppearance(document, field, name, box->currentData().toString());
        else if (const QColor color = QColorDialog::getColor(toQt(part(document.character()->appearance)), box, name);
                 color.isValid())
            changeAppearance(document, field, name, color.name());
        show(document.character()->appearance);
    });
    followAppearance(document, box, show);
    return box;
}

} // namespace durative
