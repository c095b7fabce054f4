#pragma once

#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/contract_watch.h"

#include <QListWidget>

namespace durative {

/// What is invalid or pointless in the document. Choosing a problem selects its element.
class ProblemList : public QListWidget {
    Q_OBJECT
public:
    ProblemList(Document& document, Playback& playback, const ContractWatch& watch, const FaceModel& face);

signals:
    void counted(int errors, int warnings);

private:
    void refresh();
    void goTo(const QListWidgetItem* item);

    Document& _document;
    Playback& _playback;
    const ContractWatch& _watch;
    const FaceModel& _face;
};

} // namespace durative
