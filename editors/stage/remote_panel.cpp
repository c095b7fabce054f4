#include "editors/stage/remote_panel.h"
#include "editors/stage/phone_dialog.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

struct ChannelWords {
    const char* setting;
    const char* usualAddress;
    QString name;
    QString tip;
};

std::array<ChannelWords, channelWords.size()> wordsOfChannels() {
    return {{{"remote/listen", "9000", RemotePanel::tr("Take orders"),
              RemotePanel::tr("OSC such as /durative/impulse happy 0.8. A port alone listens to this computer only; "
                              "0.0.0.0:9000 lets in anyone on the network.")},
             {"remote/levels", "127.0.0.1:9001", RemotePanel::tr("Send levels"),
              RemotePanel::tr("Levels and activations, over OSC")},
             {"remote/vmc", "127.0.0.1:39539", RemotePanel::tr("Send VMC"),
              RemotePanel::tr("The face, for VSeeFace, Blender and others")},
             {"remote/liveLink", "127.0.0.1:11111", RemotePanel::tr("Send Live Link"),
              RemotePanel::tr("The face, for Unreal, as the subject DER")},
             {"remote/page", "8090", RemotePanel::tr("Phone page"),
              RemotePanel::tr("Buttons, sliders and cues in a phone's browser, for whoever has its link")}}};
}

QString stateText(const Connection& connection, bool listens) {
    if (connection.state == Connection::State::Failed)
        return toQt(connection.problem);
    if (connection.state != Connection::State::Open)
        return connection.state == Connection::State::Off ? RemotePanel::tr("Off")
                                                          : RemotePanel::tr("Looking up the name");
    return listens ? RemotePanel::tr("Listening on %1").arg(toQt(connection.endpoint.text()))
                   : RemotePanel::tr("%L1 packets sent").arg(connection.packets);
}

} // namespace

RemotePanel::RemotePanel(RemoteControl& remote)
    : _remote(remote), _code(textButton(tr("QR code…"))), _names(choiceBox(tr("Names of the shapes"))),
      _counts(wrappedLabel({}, "dim")), _log(plainTable(tr("Last messages"), 3)) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 10, 4);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(3, 1);
    const std::array<ChannelWords, channelWords.size()> words = wordsOfChannels();
    for (int i = 0; i < std::ssize(_rows); ++i) {
        const auto channel = static_cast<Channel>(i);
        Row& row = _rows[i] = {new QCheckBox(words[i].name),
                               new QLineEdit(QSettings().value(words[i].setting, words[i].usualAddress).toString()),
                               wrappedLabel({}, "dim")};
        row.on->setAccessibleName(words[i].name);
        row.on->setToolTip(words[i].tip);
        row.address->setAccessibleName(tr("%1: address").arg(words[i].name));
        row.address->setToolTip(words[i].tip);
        row.address->setProperty("role", "small");
        row.address->setFixedWidth(132);
        grid->addWidget(row.on, i, 0);
        grid->addWidget(row.address, i, 1);
        QWidget* more = channel == Channel::Vmc    ? static_cast<QWidget*>(_names)
                        : channel == Channel::Page ? _code
                                                   : nullptr;
        if (more)
            grid->addWidget(more, i, 2);
        grid->addWidget(row.state, i, more ? 3 : 2, 1, more ? 1 : 2);
        connect(row.on, &QCheckBox::clicked, this, [this, channel] { apply(channel); });
        connect(row.address, &QLineEdit::editingFinished, this,
                [this, channel, field = row.address, key = words[i].setting] {
                    if (!field->isModified())
                        return;
                    field->setModified(false);
                    QSettings().setValue(key, field->text());
                    apply(channel);
                });
    }
    _names->addItems({tr("VRM 0"), tr("VRM 1"), tr("ARKit")});
    _names->setProperty("role", "small");
    _names->setFixedWidth(78);
    _names->setToolTip(tr("ARKit names are for receivers with perfect sync"));
    connect(_names, &QComboBox::activated, this,
            [this](int names) { _remote.setFaceNames(static_cast<FaceNames>(names)); });
    connect(_code, &QToolButton::clicked, this, [this] { (new PhoneDialog(_remote, window()))->show(); });
    grid->addWidget(_counts, grid->rowCount(), 0, 1, 4);
    grid->addWidget(_log, grid->rowCount(), 0, 1, 4);
    grid->setRowStretch(grid->rowCount() - 1, 1);
    _log->setMinimumHeight(24);
    _log->setHeaderHidden(true);
    _log->header()->setSectionResizeMode(QHeaderView::Stretch);
    _log->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    _log->header()->resizeSection(0, 70);
    _log->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    _log->header()->setMaximumSectionSize(1000);
    _log->setUniformRowHeights(false);
    _log->setWordWrap(true);
    _refresh.setInterval(250);
    connect(&_refresh, &QTimer::timeout, this, &RemotePanel::showStatus);
    connect(&remote, &RemoteControl::channelsChanged, this, &RemotePanel::showStatus, Qt::QueuedConnection);
}

void RemotePanel::showEvent(QShowEvent*) {
    showStatus();
}

void RemotePanel::hideEvent(QHideEvent*) {
    _refresh.stop();
}

void RemotePanel::apply(Channel channel) {
    Row& row = _rows[static_cast<std::size_t>(channel)];
    const bool wanted = row.on->isChecked();
    row.refusal.clear();
    try {
        _remote.set(channel, {});
        if (wanted)
            _remote.set(channel, parseEndpoint(row.address->text().trimmed().toStdString()));
    } catch (const LinkError& error) {
        _remote.set(channel, {});
        row.refusal = QString::fromUtf8(error.what());
    }
    showStatus();
}

void RemotePanel::showStatus() {
    const LinkStatus status = _remote.status();
    for (std::size_t i = 0; i < _rows.size(); ++i) {
        const Row& row = _rows[i];
        const Connection& connection = status.of(static_cast<Channel>(i));
        const bool isOn = connection.state != Connection::State::Off;
        if (isOn && !row.address->hasFocus()) // a flag or a show may have opened it
            row.address->setText(toQt(connection.endpoint.text()));
        row.on->setChecked(isOn);
        row.state->setText(row.refusal.isEmpty() ? stateText(connection, i == 0 || i + 1 == _rows.size())
                                                 : row.refusal);
        setRole(row.state,
                !row.refusal.isEmpty() || connection.state == Connection::State::Failed ? "objection" : "dim");
    }
    _code->setVisible(!status.pageLink.empty());
    _names->setCurrentIndex(static_cast<int>(_remote.connections().vmcNames));
    const MessageCounts& counts = status.counts;
    _counts->setText(counts.received == 0 ? tr("No messages yet. Those that come are listed here.")
                                          : tr("%L1 obeyed, %L2 ignored, %L3 dropped")
                                                .arg(counts.obeyed)
                                                .arg(counts.ignored)
                                                .arg(counts.dropped + counts.lost));
    showLog(status);
    if (_remote.isOn() && isVisible())
        _refresh.start();
    else
        _refresh.stop();
}

void RemotePanel::showLog(const LinkStatus& status) {
    if (status.log.empty() || std::exchange(_shownSerial, status.log.back().serial) == status.log.back().serial)
        return;
    _log->clear();
    for (auto message = status.log.rbegin(); message != status.log.rend(); ++message) {
        const bool accepted = message->fate == LoggedMessage::Fate::Accepted;
        const QDateTime time = QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(message->time));
        const QString text = toQt(message->text) + (message->times > 1 ? tr("  ×%L1").arg(message->times) : QString());
        auto* item = new QTreeWidgetItem(_log, {time.toString("HH:mm:ss"),
                                                fontMetrics().elidedText(text, Qt::ElideMiddle, _log->width() * 2 / 5),
                                                toQt(accepted ? message->sender : message->reason)});
        item->setForeground(0, theme().dimText);
        item->setForeground(2, accepted ? theme().dimText : theme().danger);
        for (const int column : {1, 2})
            item->setToolTip(
                column,
                plainToolTip(tr("%1\nfrom %2\n%3").arg(text, toQt(message->sender), toQt(message->reason)).trimmed()));
    }
}

} // namespace durative
