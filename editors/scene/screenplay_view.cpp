#include "editors/scene/screenplay_view.h"

#include "core/document/scene/scene_edits.h"
#include "editors/document/keys.h"
#include "editors/scene/row_editor.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/theme/controls.h"

#include <QtWidgets>

namespace durative {

class ScreenplayView::Painter : public QStyledItemDelegate {
public:
    explicit Painter(ScreenplayView& view) : QStyledItemDelegate(&view), _view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.row() >= std::ssize(_view._rows))
            return;
        const ShownRow& row = _view._rows[index.row()];
        paintRow(*painter, option.rect, row, row.element == _view._document.selection(), row.element == _view._spoken);
    }

private:
    const ScreenplayView& _view;
};

ScreenplayView::ScreenplayView(SceneSession& session, Playback& playback)
    : _session(session), _document(session.document()), _playback(playback),
      _editor(new RowEditor(session, viewport())) {
    setAccessibleName(tr("Screenplay"));
    setItemDelegate(new Painter(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    _editor->hide();

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!_isFollowing && row >= 0)
            _document.select(_rows[row].element);
    });
    connect(&_document, &SceneDocument::opened, this, [this] {
        endTyping();
        const QScopedValueRollback following(_isFollowing, true);
        clear();
    });
    connect(&_document, &SceneDocument::changed, this, &ScreenplayView::readRows);
    connect(&_document, &SceneDocument::selectionChanged, this, [this] {
        followSelection();
        goToSelected();
    });
    connect(&session, &SceneSession::problemsChanged, this, [this] {
        const auto hasAny = [this] {
            return std::ranges::any_of(_rows, [](const ShownRow& row) { return !row.problems.empty(); });
        };
        const bool hadAny = hasAny();
        placeProblems();
        if (hadAny || hasAny())
            measure();
    });
    connect(&session, &SceneSession::pathChanged, this, &ScreenplayView::markPath);
    connect(&session, &SceneSession::staged, this, &ScreenplayView::markPath);
    connect(&playback.playhead(), &Playhead::moved, this, &ScreenplayView::markSpoken);
    connect(_editor, &RowEditor::stepWanted, this, &ScreenplayView::step);
    connect(_editor, &RowEditor::rowBegun, this, [this] { typeWords(true); });
    connect(_editor, &RowEditor::left, this, &ScreenplayView::endTyping);
    connect(_editor, &RowEditor::notice, this, &ScreenplayView::notice);
}

void ScreenplayView::typeWords(bool replaces) {
    const int row = rowOf(_document.selection());
    if (row < 0 || !_rows[row].takesWords())
        return setFocus();
    _isTyping = true;
    followSelection();
    _editor->show();
    _editor->setFocus();
    if (replaces)
        _editor->selectAll();
}

void ScreenplayView::removeSelected() {
    const int row = rowOf(_document.selection());
    if (row <= 0)
        return;
    _document.edit(tr("Delete"), [&](TreeEdit& edit) {
        removeFromScene(edit, _rows[row].element);
        int next = row;
        while (next < std::ssize(_rows) && !findNode(edit.root(), _rows[next].element))
            ++next;
        while (next == std::ssize(_rows) || !findNode(edit.root(), _rows[next].element))
            --next;
        return _rows[next].element;
    });
}

void ScreenplayView::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    paintKeys(painter,
              viewport()->rect().adjusted(0, count() == 0 ? 0 : visualItemRect(item(count() - 1)).bottom(), 0, 0));
}

void ScreenplayView::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    measure();
}

void ScreenplayView::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    const bool wasSelected = row >= 0 && _rows[row].element == _document.selection();
    QListWidget::mousePressEvent(event);
    if (row < 0 || event->button() != Qt::LeftButton)
        return;
    if (wasSelected)
        goToSelected();
    const QRect words = wordsPlaceOf(_rows[row], visualItemRect(item(row)));
    // The first click on an option only picks its path, so that Space still plays.
    if (event->pos().x() >= words.left() && event->pos().x() <= words.right() &&
        (wasSelected || _rows[row].sort != ScreenplayRow::Sort::Option)) {
        typeWords();
        _editor->setTextCursor(_editor->cursorForPosition(event->pos() - words.topLeft()));
    }
}

void ScreenplayView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!indexAt(event->pos()).isValid())
        _document.edit(tr("Add Line"), [](TreeEdit& edit) { return addSpeech(edit, 0); });
    typeWords();
}

void ScreenplayView::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = isReturnKey(*event);
    if (const int row = rowOf(_document.selection()); isReturn && (row < 0 || !_rows[row].takesWords()))
        _document.edit(tr("Add Line"), [this](TreeEdit& edit) { return addSpeech(edit, _document.selection()); });
    if (isReturn || event->key() == Qt::Key_F2)
        typeWords();
    else if (isDeleteKey(*event))
        removeSelected();
    else if (event->text().isEmpty())
        QListWidget::keyPressEvent(event);
}

void ScreenplayView::updateGeometries() {
    QListWidget::updateGeometries();
    verticalScrollBar()->setSingleStep(20);
    if (const int row = rowOf(_document.selection()); _isTyping && row >= 0 && row < count()) {
        _editor->setGeometry(wordsPlaceOf(_rows[row], visualItemRect(item(row))).adjusted(0, 0, 2, 3));
        _editor->verticalScrollBar()->setValue(0);
    }
}

int ScreenplayView::rowOf(NodeId element) const {
    const auto found = _places.find(element);
    return found == _places.end() ? -1 : found->second;
}

void ScreenplayView::readRows() {
    _rows.clear();
    _places.clear();
    for (ScreenplayRow& row : screenplayOf(_document.root())) {
        _places[row.element] = static_cast<int>(_rows.size());
        _rows.push_back({std::move(row)});
    }
    const QScopedValueRollback following(_isFollowing, true);
    resizeList(*this, static_cast<int>(_rows.size()));
    placeProblems();
    markPath();
    followSelection();
}

void ScreenplayView::placeProblems() {
    constexpr std::size_t mostInARow = 4;
    for (ShownRow& row : _rows)
        row.problems.clear();
    for (const Diagnostic& problem : _rows.empty() ? std::vector<Diagnostic>() : _session.problems()) {
        NodeId element = problem.file.empty() && problem.origin.node != 0 ? problem.origin.node : _rows.front().element;
        while (element != 0 && rowOf(element) < 0) { // it is inside a line, or has gone since
            const XmlNode* parent = parentOf(_document.root(), element);
            element = parent ? parent->origin.node : 0;
        }
        if (element != 0 && _rows[rowOf(element)].problems.size() < mostInARow)
            _rows[rowOf(element)].problems.push_back(problem);
    }
}

void ScreenplayView::markPath() {
    const std::set<NodeId> taken = _session.path().options();
    const std::shared_ptr<const ShownScene>& shown = _playback.scene();
    NodeIds unsaid;
    if (shown && shown->scene && shown->path.options() == taken)
        for (const Beat& beat : shown->scene->beats)
            if (!shown->beatTimes.contains(beat.origin.node))
                unsaid.insert(beat.origin.node);
    for (ShownRow& row : _rows) {
        row.isTaken = taken.contains(row.option);
        row.isDimmed = (row.option != 0 && !row.isTaken) || unsaid.contains(row.element);
    }
    markSpoken();
    viewport()->update();
}

void ScreenplayView::markSpoken() {
    const Micros time = _playback.playhead().time();
    const SpokenLine* latest = _playback.scene() ? _playback.scene()->lineAt(time) : nullptr;
    const NodeId line = latest && time < latest->line.end() + beatPause ? latest->line.origin.node : 0;
    if (std::exchange(_spoken, line) == line)
        return;
    if (_playback.playhead().isPlaying() && !_isTyping && rowOf(line) >= 0)
        scrollToItem(item(rowOf(line)));
    viewport()->update();
}

void ScreenplayView::measure() {
    const int width = viewport()->width();
    for (int i = 0; i < count(); ++i) {
        ShownRow& row = _rows[i];
        row.typed =
            _isTyping && row.element == _document.selection() ? std::optional(_editor->toPlainText()) : std::nullopt;
        const QString summary = summaryOf(row);
        const QVariantList shape{width, row.depth, static_cast<int>(row.sort), row.typed.value_or(QString())};
        if (QListWidgetItem& entry = *item(i); entry.text() != summary || entry.data(Qt::UserRole) != shape) {
            entry.setText(summary);
            entry.setData(Qt::UserRole, shape);
            entry.setSizeHint({width, heightOf(row, width)});
        }
    }
    doItemsLayout();
}

void ScreenplayView::followSelection() {
    const QScopedValueRollback following(_isFollowing, true);
    const int row = rowOf(_document.selection());
    if (_isTyping && (row < 0 || !_rows[row].takesWords()))
        endTyping();
    if (_isTyping) {
        _editor->setFont(wordsFontOf(_rows[row]));
        _editor->setPlaceholderText(promptOf(_rows[row]));
        _editor->follow();
    }
    measure();
    setCurrentRow(row);
    if (_isTyping)
        scrollToItem(item(row));
}

void ScreenplayView::goToSelected() {
    const int row = rowOf(_document.selection());
    if (row < 0)
        return;
    if (_rows[row].option != 0)
        _session.choose(_rows[row].option);
    _session.whenStaged([this] {
        const std::map<NodeId, Micros>& times = _playback.scene()->beatTimes;
        const int first = rowOf(_document.selection());
        if (first < 0 || _rows[first].sort < ScreenplayRow::Sort::Line)
            return;
        for (const ShownRow& later : std::span(_rows).subspan(first))
            if (const auto found = times.find(later.element); found != times.end())
                return _playback.playhead().seek(found->second);
    });
}

void ScreenplayView::step(int direction) {
    for (int row = rowOf(_document.selection()) + direction; row >= 0 && row < count(); row += direction)
        if (_rows[row].takesWords())
            return _document.select(_rows[row].element);
}

void ScreenplayView::endTyping() {
    if (!std::exchange(_isTyping, false))
        return;
    if (_editor->hasFocus())
        setFocus();
    _editor->hide();
    measure();
}

} // namespace durative
