#include "app/studio/message_bar.h"

#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStyle>
#include <QToolButton>

namespace durative {

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), _headline(plainLabel({}, "heading")), _details(new QPlainTextEdit) {
    setObjectName("messageBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    _details->setReadOnly(true);
    _details->setAccessibleName(tr("Details of the message"));
    _details->setFocusPolicy(Qt::ClickFocus);
    _details->document()->setDocumentMargin(0);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setProperty("role", "bare");
    close->setAccessibleName(tr("Close the message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->setVerticalSpacing(2);
    layout->addWidget(_headline, 0, 0);
    layout->addWidget(close, 0, 1);
    layout->addWidget(_details, 1, 0, 1, 2);
    hide();
}

void MessageBar::tell(Severity severity, const QString& headline, const QString& details) {
    constexpr int mostLines = 6;
    _headline->setText(headline);
    _details->setPlainText(details.trimmed());
    const QRect wrapped = _details->fontMetrics().boundingRect(0, 0, parentWidget()->width() - 40, 0, Qt::TextWordWrap,
                                                               details.trimmed().left(4000));
    _details->setFixedHeight(std::min(wrapped.height(), mostLines * _details->fontMetrics().lineSpacing()) + 10);
    setProperty("severe", severity == Severity::Error);
    style()->polish(this);
    show();
    emit told(severity, details);
}

} // namespace durative
