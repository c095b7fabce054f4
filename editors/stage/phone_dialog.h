#pragma once

#include "editors/stage/remote_control.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace durative {

/// The link to the remote's page, as a QR code and as text. It deletes itself when it is closed.
class PhoneDialog : public QDialog {
    Q_OBJECT
public:
    PhoneDialog(RemoteControl& remote, QWidget* parent);

private:
    void letPhonesIn(bool lets);
    void refresh();

    RemoteControl& _remote;
    QCheckBox* _network;
    QLabel* _code;
    QLineEdit* _link;
    QLabel* _note;
};

} // namespace durative
