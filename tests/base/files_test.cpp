#include "core/base/files.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace durative::test {

class FilesTest : public QObject {
    Q_OBJECT

    /// Runs `work` in a process of its own, and returns its wait status. A `FileError` about `cause` exits with 7.
    static int inChild(const std::function<void()>& work, const std::string& cause = {}) {
        const pid_t child = fork();
        if (child == 0) {
            try {
                work();
            } catch (const FileError& error) {
                _exit(std::string(error.what()).ends_with(cause) ? 7 : 1);
            }
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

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

    void aKillInMidSaveLeavesTheOldFile() {
        const Scratch scratch;
        const std::string path = scratch.write("a.xml", "old").toStdString();
        const int status = inChild([&] {
            AtomicFile file(path);
            file.write(std::string(1 << 20, 'x'));
            std::raise(SIGKILL);
        });
        QCOMPARE(WTERMSIG(status), SIGKILL);
        QCOMPARE(readFile(path), "old");
    }

    void aFullDiskLeavesTheOldFile() {
        const Scratch scratch;
        const std::string path = scratch.write("a.xml", "old").toStdString();
        const int status = inChild(
            [&] {
                const rlimit small{100, 100};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &small);
                writeFile(path, std::string(1000, 'x'));
            },
            "File too large");
        QCOMPARE(WEXITSTATUS(status), 7);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {"a.xml"});
    }

    void aReadOnlyFolderOrFileIsLeftAlone() {
        namespace fs = std::filesystem;
        const Scratch scratch;
        const std::string path = scratch.write("a.xml", "old").toStdString();
        for (const auto& [folder, file] : {std::pair{0555, 0666}, {0777, 0444}}) {
            fs::permissions(path, static_cast<fs::perms>(file));
            fs::permissions(scratch.path().toStdString(), static_cast<fs::perms>(folder));
            const int status = inChild(
                [&] {
                    if (geteuid() != 0 || setuid(65534) == 0) // root may write anywhere
                        writeFile(path, "new");
                },
                "Permission denied");
            QCOMPARE(WEXITSTATUS(status), 7);
            QCOMPARE(contentsOf(scratch.filePath("a.xml")), "old");
        }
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
