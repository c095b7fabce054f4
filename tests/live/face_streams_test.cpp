#include "core/base/text_parts.h"
#include "core/live/transport/connections.h"
#include "core/live/transport/osc.h"
#include "core/live/transport/streams.h"
#include "core/live/transport/udp.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDataStream>

namespace durative::test {

class FaceStreamsTest : public QObject {
    Q_OBJECT

    static std::vector<OscMessage> messagesIn(const std::vector<std::string>& packets) {
        std::vector<OscMessage> messages;
        for (const std::string& packet : packets) {
            if (packet.size() > oscPacketBytes)
                throw std::runtime_error("a packet is too long");
            std::ranges::copy(readOsc(packet), std::back_inserter(messages));
        }
        return messages;
    }

    static State stateAt(Micros time, const Character& character = {}) {
        State state(compile(character));
        state.advanceTo(time);
        return state;
    }

    /// Those that show.
    static QString shapesOverVmc(const Pose& pose, FaceNames names) {
        QStringList shapes;
        for (const OscMessage& message : messagesIn(vmcPackets({.state = stateAt(0), .pose = pose}, names)))
            if (message.address == "/VMC/Ext/Blend/Val" && std::get<double>(message.arguments.at(1)) != 0)
                shapes << QString("%1 %2")
                              .arg(std::get<std::string>(message.arguments[0]).c_str())
                              .arg(std::get<double>(message.arguments[1]));
        return shapes.join(", ");
    }

    static Pose showing(std::string_view emotion) {
        Pose pose;
        for (std::size_t i = 0; i < pose.emotions.size(); ++i)
            pose.emotions[i] = builtInExpressions()[i].name == emotion ? 1 : 0;
        return pose;
    }

private slots:
    void vrmFallsBackAsAvatarsDo() {
        QCOMPARE(shapesOverVmc(showing("happy"), FaceNames::Vrm0), "Joy 1");
        QCOMPARE(shapesOverVmc(showing("afraid"), FaceNames::Vrm0), "Sorrow 0.7, E 0.5");
        QCOMPARE(shapesOverVmc(showing("disgusted"), FaceNames::Vrm0), "Angry 0.6, Sorrow 0.35, I 0.4");
        QCOMPARE(shapesOverVmc(showing("surprised"), FaceNames::Vrm0), "O 0.9");
        QCOMPARE(shapesOverVmc(showing("surprised"), FaceNames::Vrm1), "surprised 1");
    }

    void eachSideKeepsItsName() {
        Pose wink;
        wink.units[channelOf(43, Side::Left)] = 1;
        QCOMPARE(shapesOverVmc(wink, FaceNames::Vrm0), "Blink_L 1");
        QCOMPARE(shapesOverVmc(wink, FaceNames::Vrm1), "blinkLeft 1");
        QCOMPARE(shapesOverVmc(wink, FaceNames::Arkit), "EyeBlinkLeft 1");
    }

    void vmcTurnsTheHeadAndTheEyesInUnitysAxes() {
        // Where each bone's turn takes its forward and upward axes. Unity's x is the avatar's right.
        const auto turned = [](const Pose& pose, const char* bone) {
            for (const OscMessage& message :
                 messagesIn(vmcPackets({.state = stateAt(0), .pose = pose}, FaceNames::Vrm0))) {
                if (message.address != "/VMC/Ext/Bone/Pos" || std::get<std::string>(message.arguments[0]) != bone)
                    continue;
                const auto part = [&](std::size_t place) { return std::get<double>(message.arguments.at(4 + place)); };
                return std::array{2 * (part(0) * part(2) + part(3) * part(1)),
                                  2 * (part(1) * part(2) - part(3) * part(0)),
                                  2 * (part(0) * part(1) - part(3) * part(2))};
            }
            return std::array<double, 3>{};
        };
        const auto headAngle = [&turned](const Pose& pose, std::size_t axis) {
            return std::asin(turned(pose, "Neck")[axis]) + std::asin(turned(pose, "Head")[axis]);
        };
        COMPARE_NEAR(headAngle({.yaw = 0.3}, 0), -0.3, 1e-6);   // forward goes left
        COMPARE_NEAR(headAngle({.pitch = 0.3}, 1), -0.3, 1e-6); // and down
        COMPARE_NEAR(headAngle({.roll = 0.3}, 2), 0.3, 1e-6);   // up goes right
        QVERIFY(turned({}, "LeftUpperArm")[2] < -0.8 &&
                turned({}, "RightUpperArm")[2] > 0.8); // lowered, with their tops outwards
        Pose glance;
        glance.units[channelOf(61, Side::Left)] = glance.units[channelOf(61, Side::Right)] = 1;
        QVERIFY(turned(glance, "LeftEye")[0] < -0.1 && turned(glance, "RightEye")[0] < -0.1);
    }

    void theUsualLiveLinkPacketFitsBlendersAddOn() {
        QVERIFY(liveLinkPacket({stateAt(0)}, usualLiveLinkSubject).size() <= 312);
    }

    void aBroadcastArrives() {
        const Endpoint everyone{"127.255.255.255"};
        UdpSocket receiver(UdpSocket::Use::Listen, lookUpAddress(everyone));
        QCOMPARE(UdpSocket(UdpSocket::Use::Send, receiver.address()).send("hello", receiver.address()), "");
        QCOMPARE(receiver.receive(std::chrono::seconds(60)).value().bytes, "hello");
    }

    void aVmcFrameEndsInApply() {
        const auto packets = vmcPackets({stateAt(1'500'000)}, FaceNames::Arkit);
        const auto messages = messagesIn(packets);
        QCOMPARE(messages.size(), 2U + 32 + 52 + 1);
        QVERIFY(packets[0].find(std::string("/VMC/Ext/OK\0,i\0\0\0\0\0\1", 20)) != std::string::npos);
        QVERIFY((messages[1] == OscMessage{"/VMC/Ext/T", {1.5}}));
        QVERIFY(messages.back() == OscMessage{"/VMC/Ext/Blend/Apply"});
    }

    void levelsOfAnyNameFitTheirPackets() {
        Character character;
        for (int i = 0; i < 1000; ++i)
            character.dimensions.push_back({.name = "Ärger/50% " + std::to_string(i), .rest = i / 1000.0});
        const std::vector<Activation> fired{{0, 7, 0.5}};
        const auto messages = messagesIn(levelPackets({stateAt(2'000'000, character), fired}));
        QCOMPARE(messages.size(), 1002U);
        QVERIFY((messages[0] == OscMessage{"/durative/time", {2.0}}));
        QVERIFY((messages[1] == OscMessage{"/durative/activation/Ärger%2F50%25%207", {0.5}}));
        QVERIFY((messages.back() == OscMessage{"/durative/level/Ärger%2F50%25%20999", {0.999}}));
        QCOMPARE(percentDecoded("Ärger%2F50%25%207 5% %"), "Ärger/50% 7 5% %");
    }

    void levelsAndStatesGoOutForEachPerson() {
        const auto messages =
            messagesIn(levelPackets({stateAt(0, characterFrom(contentsOf(galleryPath("companion"))))}));
        for (const OscMessage& expected :
             {OscMessage{"/durative/level/trust%5Bplayer%5D", {0.0}}, OscMessage{"/durative/state", {"calm"}},
              OscMessage{"/durative/state/Bren", {"warm"}}})
            QCOMPARE(std::ranges::count(messages, expected), 1);
    }

    void liveLinkHasTheAppsLayout() {
        const State state = stateAt(2'025'000);
        LiveFrame frame{state};
        frame.pose.units[channelOf(12, Side::Right)] = 0.5;
        frame.pose.yaw = 0.25;
        QDataStream in(QByteArray::fromStdString(liveLinkPacket(frame, "Zoë"))); // big-endian, like the packet
        in.setFloatingPointPrecision(QDataStream::SinglePrecision);
        quint8 version = 0;
        quint8 count = 0;
        QByteArray device;
        QByteArray subject;
        std::array<qint32, 3> time{};
        float subFrame = 0;
        std::array<float, 61> values{};
        in >> version >> device >> subject >> time[0] >> subFrame >> time[1] >> time[2] >> count;
        for (float& value : values)
            in >> value;
        QVERIFY(in.status() == QDataStream::Ok && in.atEnd());
        QCOMPARE(version, 6);
        QCOMPARE(device.size(), 36);
        QCOMPARE(subject, "Zoë");
        QVERIFY((time == std::array{121, 60, 1}));
        QCOMPARE(subFrame, 0.5F);
        QCOMPARE(count, 61);
        std::array<float, 61> expected{};
        expected[24] = 0.5F;
        expected[52] = -0.25F;
        QVERIFY(values == expected);
    }
};

DURATIVE_SUITE(FaceStreamsTest, "face_streams");

} // namespace durative::test

#include "face_streams_test.moc"
