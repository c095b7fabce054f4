#include "editors/network/node_search.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace durative {

NodeSearch::NodeSearch(std::shared_ptr<const Character> character, QWidget* parent)
    : QFrame(parent, Qt::Popup), _character(std::move(character)), _text(new QLineEdit), _list(new QTreeWidget) {
    setObjectName("nodeSearch");
    setAttribute(Qt::WA_DeleteOnClose);
    _text->setPlaceholderText(tr("Search, or type a new name"));
    _text->setAccessibleName(tr("What to add"));
    _text->setMaxLength(200);
    _text->installEventFilter(this);
    _list->setColumnCount(2);
    _list->setColumnWidth(0, 140);
    _list->setHeaderHidden(true);
    _list->setRootIsDecorated(false);
    _list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(_text);
    layout->addWidget(_list);
    connect(_text, &QLineEdit::textChanged, this, &NodeSearch::search);
    connect(_text, &QLineEdit::returnPressed, this, &NodeSearch::choose);
    connect(_list, &QTreeWidget::itemClicked, this, &NodeSearch::choose);
    search();
}

void NodeSearch::popUp(QPoint globalPlace) {
    const QSize wanted(270, 250);
    const QRect room = screen()->availableGeometry();
    setGeometry({QPoint(std::min(globalPlace.x(), room.right() - wanted.width()),
                        std::min(globalPlace.y(), room.bottom() - wanted.height())),
                 wanted});
    show();
    _text->setFocus();
}

bool NodeSearch::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(_list, event);
}

void NodeSearch::search() {
    _recipes = searchRecipes(_text->text().simplified().toStdString(), *_character);
    _list->clear();
    for (const NodeRecipe& recipe : _recipes)
        (new QTreeWidgetItem(_list, {toQt(recipe.title), toQt(recipe.sort)}))->setForeground(1, theme().dimText);
    _list->setCurrentItem(_list->topLevelItem(0));
}

void NodeSearch::choose() {
    close();
    if (const int row = _list->currentIndex().row(); row >= 0)
        emit chosen(_recipes[row].element);
}

} // namespace durative
