#include "editors/stage/phone_dialog.h"

#include "core/live/transport/page_server.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QImage qrPicture(const std::string& text) {
    constexpr int pixelsAModule = 7;
    const std::vector<std::vector<bool>> rows = qrCodeOf(text);
    const auto size = static_cast<int>(rows.size());
    QImage picture(size, size, QImage::Format_RGB32);
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            picture.setPixelColor(x, y, rows[y][x] ? Qt::black : Qt::white);
    return picture.scaled(picture.size() * pixelsAModule);
}

} // namespace

PhoneDialog::PhoneDialog(RemoteControl& remote, QWidget* parent)
    : QDialog(parent), _remote(remote), _network(new QCheckBox(tr("Let phones on this network in"))),
      _code(plainLabel({})), _link(new QLineEdit), _note(wrappedLabel({}, "dim")) {
    setWindowTitle(tr("A phone as the remote"));
    setAttribute(Qt::WA_DeleteOnClose);
    _network->setAccessibleName(_network->text());
    _code->setAccessibleName(tr("QR code"));
    _code->setAlignment(Qt::AlignCenter);
    _code->setMinimumSize(440, 300);
    _link->setAccessibleName(tr("Link"));
    _link->setReadOnly(true);
    _note->setMinimumHeight(3 * _note->fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* renew = buttons->addButton(tr("New Link"), QDialogButtonBox::ResetRole);
    renew->setAutoDefault(false);
    renew->setToolTip(tr("Shut out every phone that has the present link"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    for (QWidget* part : std::initializer_list<QWidget*>{_network, _code, _link, _note, buttons})
        layout->addWidget(part);
    connect(_network, &QCheckBox::clicked, this, &PhoneDialog::letPhonesIn);
    connect(renew, &QPushButton::clicked, this, [this] { _remote.setSecret(freshSecret()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&remote, &RemoteControl::channelsChanged, this, &PhoneDialog::refresh);
    refresh();
}

void PhoneDialog::letPhonesIn(bool lets) {
    try {
        _remote.set(Channel::Page, Endpoint{lets ? "0.0.0.0" : Endpoint().host, _remote.status().page.endpoint.port});
    } catch (const LinkError& error) {
        _note->setText(capitalised(QString::fromUtf8(error.what())));
    }
}

void PhoneDialog::refresh() {
    const LinkStatus status = _remote.status();
    const bool isOn = !status.pageLink.empty();
    const bool isLocal = status.page.endpoint.host.starts_with("127.");
    _network->setChecked(!isLocal);
    _network->setEnabled(isOn);
    _link->setText(toQt(status.pageLink));
    _link->setCursorPosition(0);
    if (isOn && !isLocal)
        _code->setPixmap(QPixmap::fromImage(qrPicture(status.pageLink)));
    else
        _code->setText(isOn ? tr("The code appears once phones are let in.") : tr("The page is off."));
    _note->setText(isLocal ? tr("For now, only a browser on this computer can open the link.")
                           : tr("Scan it with a phone on the same network. Whoever has the link can run the character, "
                                "and it is not encrypted, so use a network that you trust."));
}

} // namespace durative
