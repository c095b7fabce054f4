#include "core/io/files.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void savingKeepsLinksAndPermissions() {
        const Scratch scratch;
        const QString real = scratch.write("real.xml", "old");
        const QString link = scratch.filePath("link.xml");
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        std::filesystem::create_symlink("real.xml", link.toStdString());
        writeFile(link.toStdString(), "new");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(contentsOf(real), "new");
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void anUnfinishedWriteLeavesTheOldFileAndNoLitter() {
        const Scratch scratch;
        const QString path = scratch.write("a.xml", "old");
        AtomicFile(path.toStdString()).write("half");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {"a.xml"});
    }

    void aFilePastTheLimitIsRefusedUnread() {
        const Scratch scratch;
        const QString path = scratch.write("huge.xml", "");
        QVERIFY(QFile::resize(path, qint64{256} * 1024 * 1024 + 1));
        const Finished run = runCli({"run", path});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "huge.xml:1: the file is larger than the limit of 256 MB");
    }
};

DURATIVE_SUITE(FilesTest, "files");

} // namespace durative::test

#include "files_test.moc"
