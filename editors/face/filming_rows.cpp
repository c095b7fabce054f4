#include "editors/face/filming_rows.h"
#include "viewers/theme/controls.h"
#include <QtWidgets>

namespace durative {

namespace {

QCheckBox* tickBox(const QString& text, bool ticked = true) {
    auto* box = new QCheckBox(text);
    box->setAccessibleName(text);
    box->setChecked(ticked);
    return box;
}

} // namespace

FilmingRows::FilmingRows(bool withSubtitles)
    : size(choiceBox(QObject::tr("Size"))), rate(choiceBox(QObject::tr("Rate"))),
      background(choiceBox(QObject::tr("Background"))), subtitles(tickBox(QObject::tr("Subtitles"), withSubtitles)),
      voice(tickBox(QObject::tr("Voice"))), idle(tickBox(QObject::tr("Blinks, posture and gestures"))),
      smile(tickBox(QObject::tr("Resting smile"))) {
    for (const QSize pixels :
         {QSize(640, 480), QSize(1280, 720), QSize(1920, 1080), QSize(512, 512), QSize(1080, 1080), QSize(1080, 1920)})
        size->addItem(QString("%1 × %2").arg(pixels.width()).arg(pixels.height()), pixels);
    for (const int hertz : {24, 25, 30, 50, 60})
        rate->addItem(QObject::tr("%1 frames a second").arg(hertz), hertz);
    rate->setCurrentIndex(rate->findData(30));
    const QList<std::pair<QString, QColor>> backgrounds{{QObject::tr("slate"), Filming().background},
                                                        {QObject::tr("grey"), QColor(128, 128, 128)},
                                                        {QObject::tr("white"), Qt::white},
                                                        {QObject::tr("black"), Qt::black},
                                                        {QObject::tr("green screen"), QColor(0, 177, 64)},
                                                        {QObject::tr("transparent"), Qt::transparent}};
    for (const auto& [name, color] : backgrounds)
        background->addItem(name, color);
}

void FilmingRows::addTo(QFormLayout* form) const {
    form->addRow(QObject::tr("Size"), size);
    form->addRow(QObject::tr("Rate"), rate);
    form->addRow(QObject::tr("Background"), background);
    form->addRow(QObject::tr("With"), subtitles);
    for (QCheckBox* box : {voice, idle, smile})
        form->addRow(QString(), box);
}

Filming FilmingRows::filming() const {
    return {.size = size->currentData().toSize(),
            .rate = rate->currentData().toDouble(),
            .background = background->currentData().value<QColor>(),
            .subtitles = subtitles->isChecked(),
            .voice = voice->isChecked(),
            .acting = {.idleMotion = idle->isChecked(), .restingSmile = smile->isChecked()}};
}

} // namespace durative
