#pragma once

#include "core/formats/exchange/table_script.h"
#include "viewers/playback/latest_job.h"
#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace durative {

/// Turns a table of any layout into a script: columns, a filter and names, with a preview.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(const QString& path, std::shared_ptr<const Table> table, ScriptMapping mapping,
                 std::shared_ptr<const Character> character, QWidget* parent);

    [[nodiscard]] const QString& path() const { return _path; }
    /// Of its mapping, as unsaved work.
    [[nodiscard]] std::string source() const;
    /// With what is being typed.
    [[nodiscard]] ScriptMapping mapping() const;
    /// Whether the user has changed the mapping, and neither saved it nor added a script that was made with it.
    [[nodiscard]] bool isModified() const { return _modified && !_added; }
    /// Whether its script is in the character. Once it has made one it stays, hidden, in case that is undone.
    void setAdded(bool added);
    void setModified(bool modified);
    /// Asks where. False where that was cancelled or failed.
    bool saveMapping();
    /// Asks about a modified mapping first.
    void reject() override;

signals:
    /// It has no name yet.
    void scriptMade(const durative::Script& script);

private:
    struct Preview;

    QLayout* makeColumns();
    QLayout* makeFilter();
    void showMapping();
    /// After a change by the user.
    void edited();
    /// What the field holds counts from the first key on, and is entered when the field is left.
    void takeNumberFrom(QLineEdit* field, const std::function<void(ScriptMapping&, double)>& put);
    void remap();
    void showFilterValues(const Preview& preview);
    void showNames(const Preview& preview);
    void showRows(const Preview& preview);
    void takeFilter();
    void loadMapping();

    QString _path;
    std::shared_ptr<const Table> _table;
    ScriptMapping _mapping;
    std::shared_ptr<const Character> _character;
    std::shared_ptr<const Preview> _preview;
    std::vector<QComboBox*> _columns;
    QComboBox* _unit;
    QLineEdit* _scale;
    QCheckBox* _fromFirst;
    QComboBox* _filterColumn;
    QListWidget* _filterValues;
    QTreeWidget* _names;
    QTreeWidget* _rows;
    QLabel* _summary;
    QPushButton* _add;
    bool _modified = false;
    bool _added = false;
    /// Null unless a number is being typed.
    std::function<void(ScriptMapping&)> _typed;
    LatestJob _job;
};

} // namespace durative
