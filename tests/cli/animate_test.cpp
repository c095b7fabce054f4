#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace durative::test {

class AnimateTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QString scene(const std::string& events) const {
        return _scratch.write("scene.xml", R"(<script duration="3">)" + events + "</script>");
    }

    static double highest(const QList<QStringList>& rows, const QString& column) {
        const qsizetype place = rows.front().indexOf(column);
        double most = -1;
        for (const QStringList& row : rows.mid(1))
            most = std::max(most, row.at(place).toDouble());
        return most;
    }

private slots:
    void actionUnitsAgreeAtAnyRate() {
        const QString script = scene(R"(<say at="0.2"><impulse name="happy"/>Oh, <emphasis>my</emphasis></say>)");
        const auto rowsAt = [&](const char* rate) {
            return runCli({"animate", actorPath(), "--script", script, "--format", "au", "--rate", rate}).rows();
        };
        const QList<QStringList> slow = rowsAt("30");
        const QList<QStringList> fast = rowsAt("144");
        QCOMPARE(slow.front().mid(0, 4), QStringList({"time", "AU1", "AU2", "AU4"}));
        QCOMPARE(slow.size(), 1 + 91);
        for (int sixth = 0; sixth <= 18; ++sixth)
            QCOMPARE(fast.at(1 + 24 * sixth), slow.at(1 + 5 * sixth));
        QVERIFY(highest(slow, "AU12") > 0.5 && highest(slow, "AU12") <= 1);
        QVERIFY(highest(slow, "AU26") > 0.1);
    }

    void aPoseComesOutAsItWentIn() {
        QStringList arguments{"animate",
                              actorPath(),
                              "--no-idle",
                              "--script",
                              scene(R"(<pose at="0" duration="2"><unit au="4" weight="0.6"/></pose>)"),
                              "--format"};
        const QList<QStringList> units = runCli(QStringList(arguments) << "au").rows();
        for (const QString& column : units.front().mid(1))
            QCOMPARE(highest(units, column), column == "AU4" ? 0.6 : 0);
        const QList<QStringList> shapes = runCli(arguments << "ARKit").rows();
        QCOMPARE(shapes.front().size(), 63);
        COMPARE_NEAR(highest(shapes, "BrowDownLeft"), 0.6, 1e-4);
        QCOMPARE(highest(shapes, "MouthSmileLeft"), 0);
    }

    void aNeutralFaceExportsAsZerosWithoutItsRestingSmile() {
        const auto neutral = [this](const char* format) {
            return runCli({"animate", actorPath(), "--no-idle", "--no-resting-smile", "--script", scene(""), "--format",
                           format})
                .rows();
        };
        for (const auto& [rows, firstWeight] : {std::pair{neutral("au"), 1}, {neutral("arkit"), 2}}) {
            QVERIFY(rows.size() > 1);
            for (const QString& column : rows.front().mid(firstWeight))
                QCOMPARE(highest(rows, column), 0);
        }
    }

    void theHeadLosesItsSmileInItsShapeAndNotInItsWeights() {
        const auto headWith = [this](const QStringList& flags) {
            const QString path = _scratch.filePath("level.glb");
            runCli(QStringList{"animate", actorPath(), "--no-idle", "--script", scene(""), "--format", "gltf", "--rate",
                               "1", "-o", path} +
                   flags);
            return QByteArray::fromStdString(contentsOf(path));
        };
        const QByteArray level = headWith({"--no-resting-smile"});
        QVERIFY(level != headWith({}));
        const auto jsonSize = qFromLittleEndian<quint32>(level.data() + 12);
        const QJsonDocument json = QJsonDocument::fromJson(level.mid(20, jsonSize));
        const QJsonValue weights = json["accessors"][json["animations"][0]["samplers"][0]["output"].toInt()];
        QCOMPARE(weights["type"].toString(), "SCALAR");
        const QJsonValue view = json["bufferViews"][weights["bufferView"].toInt()];
        QCOMPARE(level.mid(28 + jsonSize + view["byteOffset"].toInt(), view["byteLength"].toInt()),
                 QByteArray(qsizetype{4} * weights["count"].toInt(), '\0'));
    }

    void idleMotionFollowsItsSeed() {
        const auto blinks = [this](const char* seed) {
            return runCli({"animate", actorPath(), "--script", scene(""), "--format", "au", "--seed", seed}).out;
        };
        QCOMPARE(blinks("5"), blinks("5"));
        QVERIFY(blinks("5") != blinks("6"));
    }

    void theHeadCarriesItsAnimation() {
        const QString path = _scratch.filePath("head.glb");
        QCOMPARE(runCli({"animate", actorPath(), "--script", scene(""), "--format", "gltf", "--rate", "10", "-o", path})
                     .status,
                 0);
        const QByteArray bytes = QByteArray::fromStdString(contentsOf(path));
        const QJsonDocument json =
            QJsonDocument::fromJson(bytes.mid(20, qFromLittleEndian<quint32>(bytes.data() + 12)));
        const QJsonValue times = json["accessors"][json["animations"][0]["samplers"][0]["input"].toInt()];
        QCOMPARE(times["count"].toInt(), 31);
        COMPARE_NEAR(times["max"][0].toDouble(), 3.0, 1e-6);
    }

    void mistakesAreNamed() {
        const Finished unknown = runCli({"animate", actorPath(), "--format", "glft"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.err, "gltf");
        const QString path = _scratch.filePath("long.glb");
        const Finished tooLong = runCli({"animate", actorPath(), "--format", "gltf", "--rate", "100000", "-o", path});
        VERIFY_CONTAINS(tooLong.err, "limit");
        QVERIFY(tooLong.status == 2 && !QFile::exists(path));
    }
};

DURATIVE_SUITE(AnimateTest, "animate");

} // namespace durative::test

#include "animate_test.moc"
