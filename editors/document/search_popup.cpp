#include "editors/document/search_popup.h"

#include "viewers/theme/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace durative {

SearchPopup::SearchPopup(const QString& name, const QString& placeholder, Search search, QWidget* parent)
    : QFrame(parent, Qt::Popup), _search(std::move(search)), _text(new QLineEdit), _list(new QTreeWidget) {
    setObjectName("searchPopup");
    setAttribute(Qt::WA_DeleteOnClose);
    _text->setPlaceholderText(placeholder);
    _text->setAccessibleName(name);
    _text->setMaxLength(200);
    _text->installEventFilter(this);
    _list->setColumnCount(2);
    _list->setHeaderHidden(true);
    _list->setRootIsDecorated(false);
    _list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(_text);
    layout->addWidget(_list);
    connect(_text, &QLineEdit::textChanged, this, &SearchPopup::search);
    connect(_text, &QLineEdit::returnPressed, this, &SearchPopup::choose);
    connect(_list, &QTreeWidget::itemClicked, this, &SearchPopup::choose);
    this->search();
}

void SearchPopup::popUp(const QRect& wanted) {
    const QRect room = screen()->availableGeometry();
    setGeometry({QPoint(std::min(wanted.x(), room.right() - wanted.width()),
                        std::min(wanted.y(), room.bottom() - wanted.height())),
                 wanted.size()});
    _list->setColumnWidth(0, wanted.width() * 52 / 100);
    show();
    _text->setFocus();
}

bool SearchPopup::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(_list, event);
}

void SearchPopup::search() {
    _matches = _search(_text->text().simplified());
    _list->clear();
    for (const Match& match : _matches)
        (new QTreeWidgetItem(_list, {match.title, match.place}))->setForeground(1, theme().dimText);
    _list->setCurrentItem(_list->topLevelItem(0));
}

void SearchPopup::choose() {
    close();
    if (const int row = _list->currentIndex().row(); row >= 0)
        std::function(_matches[row].choose)(); // a copy, as a dialog that it opens may outlast this
}

bool hasAllWords(const QString& text, const QString& search) {
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace durative
