#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace durative::test {

class RenderTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static Finished render(const QStringList& arguments,
                           const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
        return runProgram(programPath("durative-render"), arguments, environment);
    }

    QString shortScript() const {
        return _scratch.write("short.xml", R"(<script name="../a b" duration="0.6"><say at="0">Hi</say>
                                              <pose at="0" duration="1" attack="0.1"><unit au="4"/></pose></script>)");
    }

    QImage stillOf(const QString& avatar) const {
        const QString path = _scratch.filePath(QFileInfo(avatar).fileName() + ".png");
        render({"still", actorPath(), "--at", "0", "--no-idle", "--size", "100x100", "--look", avatar, "-o", path});
        return QImage(path);
    }

private slots:
    void aStimulusSetHasEveryCombinationAndIsTheSameEachTime() {
        const auto renderInto = [this](const char* folder) {
            return render({"clips",
                           actorPath(),
                           "--scripts",
                           shortScript(),
                           "--presets",
                           "none,positive",
                           "--looks",
                           "man,woman",
                           "--intensities",
                           "0.5,1",
                           "--format",
                           "png",
                           "--size",
                           "64x80",
                           "--rate",
                           "5",
                           "--background",
                           "#102030",
                           "--no-subtitles",
                           "-o",
                           _scratch.filePath(folder)});
        };
        QCOMPARE(renderInto("set").status, 0);
        QCOMPARE(renderInto("again").status, 0);
        const auto rows =
            Finished{.out = QString::fromStdString(contentsOf(_scratch.filePath("set/manifest.csv")))}.rows();
        QCOMPARE(rows.size(), 1 + 8);
        QCOMPARE(rows[1].mid(0, 4), QStringList({"a-b_man_50", "../a b", "", "man"}));
        const auto lastFrame = [&](const QString& folder, int row) {
            return QImage(_scratch.filePath(folder + '/' + rows[row][0] + "/000002.png"));
        };
        for (int row = 1; row < rows.size(); ++row) {
            QCOMPARE(lastFrame("set", row).size(), QSize(64, 80));
            QCOMPARE(lastFrame("set", row).pixelColor(0, 0), QColor(0x10, 0x20, 0x30));
            QCOMPARE(lastFrame("again", row), lastFrame("set", row));
        }
        QVERIFY(lastFrame("set", 1) != lastFrame("set", 2) && lastFrame("set", 1) != lastFrame("set", 5));
        VERIFY_CONTAINS(renderInto("set").err, "not empty");
    }

    void materialsShowAsTheirFilesMeanThem_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("hue");
        for (const auto& [file, hue] : {std::pair{"big6000", "orange"},
                                        {"opaque-alpha0-5-images", "orange"},
                                        {"clear-cornea", "blue"},
                                        {"hidden-node", "blue"},
                                        {"emissive-texture", "orange"},
                                        {"emissive-red", "red"},
                                        {"lost-texture", "skin"}})
            QTest::newRow(file) << file << hue;
    }

    void materialsShowAsTheirFilesMeanThem() {
        QFETCH(QString, file);
        QFETCH(QString, hue);
        QString path = sourcePath("tests/fixtures/faults/avatars/" + file + ".gltf");
        if (file == "big6000" || file == "lost-texture") {
            QImage texture(6000, 6000, QImage::Format_RGB32);
            texture.fill(QColor(255, 128, 0));
            QVERIFY(file == "big6000" ? texture.save(_scratch.filePath("big6000.png"), "png", 90)
                                      : !_scratch.write("big6000.png", "\xABKTX 20").isEmpty());
            path = _scratch.write("own.gltf", contentsOf(sourcePath("tests/fixtures/faults/avatars/big6000.gltf")));
        }
        const QColor seen = stillOf(path).pixelColor(50, 50);
        const QString named = seen.blue() > 200 && seen.red() < 60    ? "blue"
                              : seen.red() > 200 && seen.green() < 60 ? "red"
                              : seen.red() > 200 && seen.blue() < 60  ? "orange"
                              : seen.red() > seen.blue() + 50         ? "skin"
                                                                      : seen.name();
        QCOMPARE(named, hue);
    }

    void aHeadAloneIsShownWhole() {
        const QImage head = stillOf(sourcePath("tests/fixtures/faults/avatars/head-alone.glb"));
        QVERIFY(head.pixel(50, 99) == head.pixel(0, 0) && head.pixel(50, 0) == head.pixel(0, 0) &&
                head.pixel(50, 50) != head.pixel(0, 0));
    }

    void itFindsItselfADisplay() {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            bare.remove(variable);
        const QStringList arguments{"still",  actorPath(), "--at", "0",
                                    "--size", "64x64",     "-o",   _scratch.filePath("bare.png")};
        if (!QStandardPaths::findExecutable("Xvfb").isEmpty()) {
            const Finished found = render(arguments, bare);
            QVERIFY2(found.status == 0 && found.err.isEmpty(), qPrintable(found.err));
        }
        bare.insert("PATH", _scratch.path());
        VERIFY_CONTAINS(render(arguments, bare).err, "the package xvfb");
    }

    void aPictureLosesItsRestingSmile() {
        const auto stillWith = [this](const QStringList& flags) {
            const QString path = _scratch.filePath("rest.png");
            render(QStringList{"still", actorPath(), "--at", "0", "--size", "160x200", "--no-idle", "-o", path} +
                   flags);
            return QImage(path);
        };
        const QImage level = stillWith({"--no-resting-smile"});
        QVERIFY(!level.isNull() && level != stillWith({}));
    }

    void clipsAreCutToADuration() {
        QCOMPARE(render({"clips", actorPath(), "--scripts", "employer", "--presets", "none", "--duration", "0.4",
                         "--format", "png", "--size", "64x80", "--rate", "5", "-o", _scratch.filePath("cut")})
                     .status,
                 0);
        QCOMPARE(QDir(_scratch.filePath("cut/employer_youth_100")).entryList(QDir::Files),
                 QStringList({"000000.png", "000001.png"}));
    }

    void aVideoHasItsFramesAndItsSound() {
        if (QStandardPaths::findExecutable("ffprobe").isEmpty())
            QSKIP("ffmpeg is not installed");
        const QString path = _scratch.filePath("-it's: a clip.mp4");
        QCOMPARE(
            render({"video", actorPath(), "--script", shortScript(), "--size", "64x80", "--rate", "10", "-o", path})
                .err,
            "");
        const QJsonValue streams = QJsonDocument::fromJson(
            runProgram("ffprobe", {"-show_streams", "-of", "json", "file:" + path}).out.toUtf8())["streams"];
        QCOMPARE(streams[0]["nb_frames"].toString(), "6");
        QCOMPARE(streams[1]["codec_type"].toString(), "audio");
    }

    void aSceneShowsEachActorsOwnFace() {
        const QString scene = sourcePath("resources/scenes/quarrel.scene.xml");
        const QString path = _scratch.filePath("scene.png");
        QCOMPARE(render({"still", scene, "--at", "2", "--size", "200x100", "--no-subtitles", "-o", path}).err, "");
        const QImage picture(path);
        QVERIFY(picture.pixelColor(50, 50) != picture.pixelColor(0, 0));
        QVERIFY(picture.pixelColor(150, 50) != picture.pixelColor(0, 0));
        QVERIFY(picture.pixelColor(50, 35).lightness() > picture.pixelColor(150, 35).lightness());
        VERIFY_CONTAINS(render({"still", scene, "--at", "2", "--look", "man", "-o", path}).err, "leave out --look");
    }

    void aFailedEncoderLeavesNothingBehind() {
        const Scratch tools;
        const Scratch output;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", tools.path());
        const QStringList arguments{"video",  actorPath(), "--script", shortScript(),
                                    "--size", "64x80",     "-o",       output.filePath("a.mp4")};
        VERIFY_CONTAINS(render(arguments, environment).err, "needs ffmpeg");
        QFile::setPermissions(tools.write("ffmpeg", "#!/bin/sh\necho no such codec >&2\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const Finished failed = render(arguments, environment);
        VERIFY_CONTAINS(failed.err, "no such codec");
        QCOMPARE(failed.status, 2);
        QCOMPARE(QDir(output.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
    }

    void sheetsHaveARowAndAColumnForEach() {
        const QString path = _scratch.filePath("sheet.png");
        const auto cells = [&](QStringList arguments) {
            render(arguments << actorPath() << "--size"
                             << "100x100"
                             << "-o" << path);
            return QSize(QImage(path).width() / 102, QImage(path).height() / 102);
        };
        QCOMPARE(cells({"sheet"}), QSize(6, 3));
        QCOMPARE(cells({"expressions"}), QSize(7, 5));
    }
};

DURATIVE_SUITE(RenderTest, "render");

} // namespace durative::test

#include "render_test.moc"
