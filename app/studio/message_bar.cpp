#include "app/studio/message_bar.h"

#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace durative {

MessageBar::MessageBar()
    : _headline(plainLabel({}, "heading")), _details(new QPlainTextEdit), _answers(new QHBoxLayout) {
    setObjectName("messageBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    _details->setReadOnly(true);
    _details->setAccessibleName(tr("Details of the message"));
    _details->setFocusPolicy(Qt::ClickFocus);
    _details->document()->setDocumentMargin(0);
    QToolButton* close = iconButton("close", tr("Close the message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->setVerticalSpacing(2);
    layout->addWidget(_headline, 0, 0);
    layout->addLayout(_answers, 0, 1, 2, 1);
    layout->addWidget(close, 0, 2);
    layout->addWidget(_details, 1, 0);
    layout->setColumnStretch(0, 1);
    hide();
}

bool MessageBar::attempt(Severity severity, const QString& headline, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        tell(severity, headline, QString::fromUtf8(error.what()));
        return false;
    }
}

void MessageBar::tellHere(const QString& headline, const QString& details) {
    tell(Severity::Error, headline, details);
    _isLocal = true;
}

void MessageBar::leaveWorkspace() {
    if (_isLocal)
        hide();
}

void MessageBar::withdraw(const QString& headline) {
    if (_headline->text() == headline)
        hide();
}

void MessageBar::tell(Severity severity, const QString& headline, const QString& details,
                      const std::vector<Answer>& answers) {
    constexpr int mostLines = 6;
    while (const std::unique_ptr<QLayoutItem> item{_answers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        button->setAccessibleName(answer.text);
        connect(button, &QPushButton::clicked, this, [this, run = answer.run] {
            hide();
            run();
        });
        _answers->addWidget(button);
    }
    _headline->setText(headline);
    _details->setPlainText(details.trimmed());
    const QRect wrapped = _details->fontMetrics().boundingRect(
        0, 0, parentWidget()->width() - 60 - 110 * static_cast<int>(answers.size()), 0, Qt::TextWordWrap,
        details.trimmed().left(4000));
    _details->setFixedHeight(std::min(wrapped.height(), mostLines * _details->fontMetrics().lineSpacing()) + 4);
    setProperty("severe", severity == Severity::Error);
    _isLocal = severity != Severity::Error && answers.empty();
    style()->polish(this);
    show();
    emit told(severity, details);
}

} // namespace durative
