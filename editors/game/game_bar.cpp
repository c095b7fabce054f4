#include "editors/game/game_bar.h"

#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr const char* gameAddressKey = "game/address";

} // namespace

GameBar::GameBar(GameSession& session)
    : _session(session), _address(new QLineEdit), _instances(choiceBox(tr("Instance in the game"))),
      _state(wrappedLabel({}, "dim")), _copy(textButton(tr("Open the game's copy"))) {
    setObjectName("gameBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    _address->setText(QSettings().value(gameAddressKey, toQt(Endpoint{.port = usualGamePort}.text())).toString());
    _address->setAccessibleName(tr("Address of the game"));
    _address->setToolTip(tr("Where the game listens: a port on this computer, or HOST:PORT"));
    _address->setProperty("role", "small");
    _address->setFixedWidth(132);
    _instances->setProperty("role", "small");
    _instances->setFixedWidth(170);
    _state->setAccessibleName(tr("State of the link"));
    _copy->setToolTip(tr("Open the character that the game runs, as a new file"));
    QToolButton* detach = textButton(tr("Detach"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 9);
    row->setSpacing(8);
    row->addWidget(plainLabel(tr("Game"), "heading"));
    row->addWidget(_address);
    row->addWidget(_instances);
    row->addWidget(_state, 1);
    row->addWidget(_copy);
    row->addWidget(detach);

    connect(_address, &QLineEdit::editingFinished, this, [this] {
        if (_address->isModified())
            attach();
    });
    connect(_instances, &QComboBox::activated, this,
            [this] { _session.follow(_instances->currentData().toULongLong()); });
    connect(_copy, &QToolButton::clicked, this, &GameBar::copyWanted);
    connect(detach, &QToolButton::clicked, &session, &GameSession::detach);
    connect(&session, &GameSession::changed, this, &GameBar::refresh, Qt::QueuedConnection);
    hide();
}

void GameBar::attach() {
    _address->setModified(false);
    try {
        _session.attach(parseEndpoint(_address->text().trimmed().toStdString()));
        QSettings().setValue(gameAddressKey, _address->text());
    } catch (const LinkError& error) {
        _state->setText(capitalised(QString::fromUtf8(error.what())));
        setRole(_state, "objection");
    }
}

void GameBar::refresh() {
    setVisible(_session.endpoint().has_value());
    if (!_address->isModified() && _session.endpoint())
        _address->setText(toQt(_session.endpoint()->text()));
    listInstances();
    _state->setText(stateText());
    setRole(_state, _session.problem().isEmpty() ? "dim" : "objection");
    _copy->setVisible(_session.mirror().hasRun() && !_session.sendsEdits());
}

void GameBar::listInstances() {
    if (_instances->count() == 0 || _listed != _session.instances()) {
        _listed = _session.instances();
        _instances->clear();
        for (const ListedInstance& one : _listed)
            _instances->addItem(toQt(one.name), QVariant::fromValue<qulonglong>(one.instance));
        _instances->addItem(tr("Nobody"), qulonglong{0});
    }
    const int place = _instances->findData(QVariant::fromValue<qulonglong>(_session.mirror().request().instance));
    _instances->setCurrentIndex(place < 0 ? _instances->count() - 1 : place);
    if (!_session.isLinked())
        _instances->clearFocus(); // else it would pass to Detach, where Space is a press
    _instances->setVisible(_session.isLinked());
    _instances->setToolTip(_session.instanceCount() > _listed.size()
                               ? tr("The first %L1 of %L2 instances").arg(_listed.size()).arg(_session.instanceCount())
                               : tr("The instance to follow"));
}

QString GameBar::stateText() const {
    const GameMirror& mirror = _session.mirror();
    if (!_session.problem().isEmpty())
        return tr("Cannot attach: %1.").arg(_session.problem());
    if (!_session.isLinked())
        return mirror.hasRun() ? tr("The game has ended. This is how it left off, until it starts again.")
                               : tr("Waiting for a game that has turned its link on.");
    if (_session.isStalled())
        return tr("The game does not answer. It may be paused, or in a debugger.");
    if (_session.holdsBack())
        return tr("The game runs another version of this character. Your first edit sends it the whole of this one.");
    if (!mirror.hasRun())
        return _listed.empty() ? tr("The game has no instance yet.") : tr("Choose an instance to follow.");
    const QString name = toQt(mirror.run().character->name).left(40);
    if (mirror.request().instance == 0)
        return tr("This is how it left off. Choose an instance, or wait until this one is back.");
    if (std::ranges::count(_listed, mirror.request().instance, &ListedInstance::instance) == 0)
        return tr("The game has removed this instance.");
    if (!_session.sendsEdits())
        return tr("Its character is “%1”. Open that file to edit it while the game runs.").arg(name);
    QStringList traits;
    for (const auto& [trait, value] : mirror.ownTraits())
        traits << tr("%1 to %2").arg(toQt(trait), levelText(value));
    return tr("Edits and presses reach the game. Save to keep the edits.") +
           (traits.isEmpty() ? QString() : tr(" The game has set %1.").arg(traits.join(", ").left(80)));
}

} // namespace durative
