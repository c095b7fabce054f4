#include "viewers/theme/controls.h"
#include <QtWidgets>

namespace durative {

QToolButton* textButton(const QString& text, const char* role) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setProperty("role", role);
    return button;
}

QComboBox* choiceBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return area;
}

void resizeList(QListWidget& list, int count) {
    while (list.count() > count)
        delete list.item(list.count() - 1);
    while (list.count() < count)
        list.addItem(QString());
}

} // namespace durative
