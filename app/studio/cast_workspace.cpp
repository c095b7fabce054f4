#include "app/studio/cast_workspace.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "editors/cast/cast_dialogs.h"
#include "editors/cast/member_list.h"
#include "editors/cast/value_table.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QLineEdit* castSearchField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setProperty("role", "small");
    return field;
}

QWidget* panelWithColumn() {
    auto* panel = new QWidget;
    panel->setAttribute(Qt::WA_StyledBackground);
    panel->setProperty("role", "panel");
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    return panel;
}

} // namespace

CastWorkspace::CastWorkspace(const StudioParts& parts)
    : Workspace(parts, {"cast", "cast", tr("Cast"), tr("See and compare all the characters of a folder"),
                        "docs/guides/characters"}),
      _shelf(_files.shelf()), _cast(_document, _shelf),
      _members(new MemberList(new MemberModel(_cast, _files.overlay(), parts.face, parts.window.devicePixelRatio()))),
      _table(new ValueTable(_document, _shelf, _cast)) {
    addCommands();
    _membersDock = _docks.addPanel("castMembers", tr("Cast"), makeMembersPanel());
    _valuesDock = _docks.addPanel("castValues", tr("Parameters"), makeValuesPanel());
    _docks.makePassing(_membersDock);

    connect(&_files, &FileCommands::folderOffered, this, &CastWorkspace::openFolder);
    connect(_members, &MemberList::chosen, this, [this](const QString& path) {
        if (kindOfFile(nativePath(path)) == characterKind)
            _shelf.switchTo(path);
        else
            _files.open({path});
    });
    connect(&_members->members(), &MemberModel::refused, &_document, &Document::notice);
    connect(&_cast, &CastWatch::folderChanged, this, &CastWorkspace::followFolder);
    connect(&_cast, &CastWatch::changed, this, [this](bool reshaped) {
        if (reshaped)
            followFolder();
    });
    _messages.relay(_cast, &CastWatch::failed, Severity::Error, tr("The folder cannot be read"));
    for (const QDockWidget* dock : {_membersDock, _valuesDock})
        connect(dock, &QDockWidget::visibilityChanged, this,
                [this] { _cast.setWatched(!_membersDock->isHidden() || !_valuesDock->isHidden()); });
    connect(&_playback, &Playback::probeChanged, this, [this] {
        if (isCurrent()) {
            _panels.inspectorDock->setVisible(_playback.probe().has_value());
            _docks.sizeDocks();
        }
    });
    connect(
        &_shelf, &Shelf::changed, this, [this] { setShown(isCurrent()); }, Qt::QueuedConnection); // once it is saved
    connect(_panels.plots, &PlotPanel::comparisonChanged, this, [this] {
        if (isCurrent())
            _docks.sizeDocks();
    });
    keepTheStageAcrossSwitches();
}

void CastWorkspace::addTools() {
    QToolButton* close = iconButton("close", tr("Close the folder"));
    connect(close, &QToolButton::clicked, command("closeFolder"), &QAction::trigger);
    Docks::addTool(_membersDock, passingButton(command("newRelative"), "bare"));
    Docks::addTool(_membersDock, close);
    connect(command("closeFolder"), &QAction::enabledChanged, close, &QWidget::setVisible);
    followFolder();

    QLineEdit* search = castSearchField(tr("Find a parameter"));
    search->setMaximumWidth(170);
    QToolButton* all = textButton(tr("All"), "bare");
    all->setAccessibleName(tr("All parameters"));
    all->setToolTip(tr("Show every parameter, and not only the traits and what the characters change"));
    all->setCheckable(true);
    const auto choose = [this, search, all] { _table->values().choose(all->isChecked(), search->text()); };
    connect(search, &QLineEdit::textChanged, this, choose);
    connect(all, &QToolButton::toggled, this, choose);
    connect(
        &_cast, &CastWatch::changed, all,
        [this, search, all](bool reshaped) {
            if (reshaped && search->text().isEmpty() && _table->model()->rowCount() > 0 &&
                _table->model()->columnCount() == 0)
                all->setChecked(true); // nothing differs yet
        },
        Qt::QueuedConnection);
    Docks::addTool(_valuesDock, search, Qt::LeftEdge);
    Docks::addTool(_valuesDock, all, Qt::LeftEdge);
    Docks::addTool(_valuesDock, buttonFor(command("renameEverywhere"), "bare"));
    Docks::addTool(_valuesDock, buttonFor(command("saveAll"), "bare"));
}

void CastWorkspace::placeDocks() {
    _docks.putFirst(_membersDock);
    _docks.put(_membersDock, _valuesDock, Qt::Horizontal);
    _docks.put(_valuesDock, _panels.timelineDock, Qt::Vertical);
    _docks.put(_valuesDock, _panels.faceDock, Qt::Horizontal);
    _docks.splitDockWidget(_panels.timelineDock, _panels.inspectorDock, Qt::Horizontal); // these two are hidden
    _docks.splitDockWidget(_panels.timelineDock, _panels.problemsDock, Qt::Horizontal);
}

void CastWorkspace::sizeDocks() {
    const int left = std::clamp(_docks.width() * 19 / 100, 220, 320);
    const int right = _docks.width() - left - Docks::gap;
    _docks.resizeDocks({_membersDock, _panels.timelineDock}, {left, right}, Qt::Horizontal);
    _docks.divide(_valuesDock, _panels.timelineDock, Qt::Vertical, _docks.height() - Docks::gap,
                  command("stacked")->isChecked() ? 0.3 : 0.4);
    _docks.divide(_valuesDock, _panels.faceDock, Qt::Horizontal, right - Docks::gap, 0.6);
    for (QDockWidget* beside : {_panels.inspectorDock, _panels.problemsDock})
        if (!beside->isHidden())
            _docks.divide(_panels.timelineDock, beside, Qt::Horizontal, right - Docks::gap, 0.65);
}

void CastWorkspace::setShown(bool shown) {
    if (shown && !_cast.isOpen() && !_document.path().isEmpty())
        _cast.open({QFileInfo(_document.path()).path()});
}

void CastWorkspace::save() {
    if (_cast.isOpen())
        command("saveAll")->trigger();
    else
        _files.save();
}

QString CastWorkspace::subject() const {
    return _cast.isOpen() ? tr("%1 in %2").arg(_document.fileName(), QFileInfo(_shelf.folder().path).fileName())
                          : _document.fileName();
}

QWidget* CastWorkspace::makeMembersPanel() {
    constexpr int mostWithoutSearch = 10;
    QWidget* panel = panelWithColumn();
    QLineEdit* search = castSearchField(tr("Find a character"));
    search->setStyleSheet("margin: 4px 6px;");
    QLabel* summary = plainLabel({}, "dim");
    summary->setAccessibleName(tr("Size of the cast"));
    summary->setContentsMargins(10, 4, 4, 5);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* part : std::initializer_list<QWidget*>{search, _members, summary})
        panel->layout()->addWidget(part);
    panel->setMinimumWidth(170);
    search->hide();
    connect(search, &QLineEdit::textChanged, _members, &MemberList::setFilter);
    const auto refresh = [this, search, summary] {
        const int rows = _members->members().rowCount();
        summary->setText(rows == 0 ? QString()
                                   : _members->members().summary() +
                                         (_cast.characters().size() > 1 && _files.overlay().paths().isEmpty()
                                              ? '\n' + tr("Tick some to compare them.")
                                              : QString()));
        search->setVisible(rows > mostWithoutSearch || !search->text().isEmpty());
    };
    connect(_members->model(), &QAbstractItemModel::dataChanged, summary, refresh);
    connect(_members->model(), &QAbstractItemModel::modelReset, summary, refresh);
    _members->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(_members, &QWidget::customContextMenuRequested, this, &CastWorkspace::offerMenuOfMember);
    return panel;
}

QWidget* CastWorkspace::makeValuesPanel() {
    QWidget* empty = panelWithColumn();
    auto* column = static_cast<QVBoxLayout*>(empty->layout());
    QLabel* note = wrappedLabel(
        tr("A cast is a folder of characters. Open one, drop one here, or save this character into a new one."), "dim");
    note->setAlignment(Qt::AlignCenter);
    note->setContentsMargins(24, 0, 24, 12);
    column->addStretch();
    column->addWidget(note);
    column->addWidget(buttonFor(command("openFolder")), 0, Qt::AlignHCenter);
    column->addStretch();
    _pages = new QStackedWidget;
    _pages->addWidget(empty);
    _pages->addWidget(_table);
    return _pages;
}

void CastWorkspace::addCommands() {
    QMenu* file = mainMenu("file");
    const auto addAfter = [this, file](const char* neighbour, const char* id, const QString& text,
                                       std::function<void()> run) {
        QAction* action = addCommand(file, id, text, {}, std::move(run));
        file->insertAction(file->actions().value(file->actions().indexOf(command(neighbour)) + 1), action);
        return action;
    };
    QAction* open = addAfter("open", "openFolder", tr("Open &Folder…"), [this] {
        const QString start = _document.path().isEmpty() ? QDir::currentPath() : QFileInfo(_document.path()).path();
        if (const QString path =
                QFileDialog::getExistingDirectory(&_studio.window, tr("Open a folder of characters"), start);
            !path.isEmpty())
            _files.open({path});
    });
    open->setShortcut(QKeySequence("Ctrl+Shift+O"));
    open->setIconText(tr("Open a folder…"));
    addAfter("saveAs", "saveAll", tr("Save A&ll"), [this] {
        _studio.work.settle();
        if (_studio.work.list({WorkKind::Character, WorkKind::Scene}).empty())
            return emit _document.notice(tr("All characters and scenes are saved."));
        if ((_document.path().isEmpty() && _document.isModified() && !_files.save()) ||
            !_shelf.save(_shelf.unsavedPaths()))
            return;
        for (const Unsaved& scene : _studio.work.list({WorkKind::Scene}))
            scene.save();
    })->setIconText(tr("Save all"));
    addAfter("recover", "closeFolder", tr("Close Fol&der"), [this] {
        if (isCurrent())
            _docks.switchTo("author");
        _cast.open({});
    });

    auto* fresh = qobject_cast<QMenu*>(command("newChild")->parent());
    QAction* relative = addCommand(fresh, "newRelative", tr("A &Relative in the Cast…"), {}, [this] {
        int base = _cast.openPlace();
        if (base > 0 && _shelf.isOpen(_newest))
            for (const int depth = _cast.characters()[base].depth; base > 0 && _cast.characters()[base].depth >= depth;)
                --base;
        addRelative(base);
    });
    relative->setIconText(tr("New relative…"));
    relative->setToolTip(tr("Make a child of one of these characters"));
    QAction* rename = addCommand(mainMenu("edit"), "renameEverywhere", tr("Rename Ever&ywhere…"),
                                 QKeySequence("Shift+F2"), [this] { renameEverywhere(); });
    rename->setIconText(tr("Rename…"));
    rename->setToolTip(tr("Rename an impulse, a dimension or any other part in all relatives, scripts and scenes"));
    connect(&_docks, &Docks::workspaceChanged, rename, [this, rename] { rename->setEnabled(_docks.canEdit()); });
}

void CastWorkspace::openFolder(const QString& path, const std::function<void()>& then) {
    if (_document.isLocked()) {
        emit _document.notice(tr("The window is locked. Play > Stage > Lock undoes that."));
        return then();
    }
    _messages.hide();
    _cast.open({absolutePath(path), castDepth}, [this, then] {
        const std::vector<CastMember>& all = _cast.characters();
        const auto first =
            std::ranges::find_if(all, [](const CastMember& one) { return !one.isElsewhere && one.file->own; });
        if (_cast.isOpen() && first == all.end())
            _messages.tell(
                Severity::Warning, tr("There is no character in this folder"),
                tr("%1 has none yet. Save a character into it, and it appears here.").arg(_shelf.folder().path));
        else if (first != all.end() && (_cast.openPlace() < 0 || all[_cast.openPlace()].isElsewhere))
            _shelf.switchTo(QString(first->path));
        then();
    });
    bringUp();
}

void CastWorkspace::addRelative(int base) {
    const QString path = askForRelative(&_studio.window, _cast, _shelf.folder().path, base);
    if (path.isEmpty())
        return;
    _newest = path;
    if (_shelf.switchTo(path))
        emit _document.notice(tr("Made %1. Change what differs from its base.").arg(_document.fileName()));
    _cast.refresh();
}

/// A part is renamed in the base that declares it. Whoever was open before then stays in the comparison.
void CastWorkspace::renameEverywhere() {
    const QString former = _document.path();
    askToRename(&_studio.window, _document, _shelf);
    if (const QStringList compared = _files.overlay().paths();
        !compared.isEmpty() && former != _document.path() && !compared.contains(former))
        _files.overlay().show(QStringList{former} + compared);
}

void CastWorkspace::offerMenuOfMember(const QPoint& at) {
    const QPersistentModelIndex index =
        _members->indexAt(at).isValid() ? _members->indexAt(at) : _members->currentIndex();
    if (!index.isValid() || !_members->members().memberAt(index.row()).file->isCharacter())
        return;
    const QString path = _members->members().memberAt(index.row()).path;
    const QVariant tick = index.data(Qt::CheckStateRole);
    QMenu menu(_members);
    const QAction* edit = menu.addAction(tr("&Edit It"));
    QAction* compare = menu.addAction(tick == Qt::Checked ? tr("Stop &Comparing It") : tr("&Compare It"));
    compare->setEnabled(tick.isValid());
    const QAction* child = menu.addAction(tr("&New Child of It…"));
    const QAction* chosen = menu.exec(_members->viewport()->mapToGlobal(at));
    if (chosen == edit && _shelf.switchTo(path))
        _docks.switchTo("author");
    else if (chosen == compare)
        _members->model()->setData(index, tick == Qt::Checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    else if (chosen == child && index.isValid())
        addRelative(index.row());
}

void CastWorkspace::keepTheStageAcrossSwitches() {
    struct Playing {
        std::string script;
        std::string preset;
        Micros time = 0;
        bool isPlaying = false;
        bool wasValid = false;
        QStringList compared;
    };
    const auto before = std::make_shared<Playing>();
    connect(&_shelf, &Shelf::aboutToSwitch, this, [this, before] {
        *before = {_playback.scriptName(),           _playback.lineup().preset, _playback.playhead().time(),
                   _playback.playhead().isPlaying(), _document.isValid(),       _files.overlay().paths()};
    });
    connect(&_shelf, &Shelf::switched, this, [this, before](const QString& former) {
        _messages.hide();
        if (!_document.isValid() || _playback.isOfScene())
            return;
        if (!former.isEmpty() && findNamed(_playback.character().scripts, before->script))
            _playback.goTo(before->script,
                           findNamed(_playback.character().presets, before->preset) ? before->preset : "",
                           before->time);
        _playback.playhead().setPlaying(before->isPlaying);
        // The same characters are still compared, where the new one was among them.
        const qsizetype place = before->compared.indexOf(_document.path());
        if (place >= 0 && !former.isEmpty() && before->wasValid)
            before->compared[place] = former;
        before->compared.removeAll(_document.path());
        _files.overlay().show(before->compared);
    });
}

void CastWorkspace::followFolder() {
    _pages->setCurrentIndex(_cast.characters().empty() ? 0 : 1);
    command("closeFolder")->setEnabled(_cast.isOpen());
    command("newRelative")->setEnabled(!_cast.characters().empty());
    emit _studio.work.changed(); // for the title
}

} // namespace durative
