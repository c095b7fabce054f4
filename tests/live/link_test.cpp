#include "core/live/transport/link.h"
#include "core/live/transport/streams.h"
#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QScopeGuard>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace durative::test {

class LinkTest : public QObject {
    Q_OBJECT

    using LineState = Connection::State;

    const std::shared_ptr<const Character> _actor = std::make_shared<const Character>(actor());

private slots:
    void readsEndpoints() {
        QVERIFY((parseEndpoint(" 9000 ") == Endpoint{"127.0.0.1", 9000}));
        QVERIFY((parseEndpoint("stage.example:1") == Endpoint{"stage.example", 1}));
        QVERIFY((parseEndpoint("[::1]:65535") == Endpoint{"::1", 65535}));
        QCOMPARE(parseEndpoint("[::1]:5").text(), "[::1]:5");
        for (const char* text : {"", "host", "host:", ":9000", "65536", "-1", "9000x", "::1", "udp://host:1", "[]:1"})
            QVERIFY_THROWS_EXCEPTION(LinkError, parseEndpoint(text));
    }

    void isOffUntilAsked() {
        Link link(_actor);
        link.send({State(compile({}))});
        const LinkStatus status = link.status();
        for (const Connection& connection : {status.listening, status.levels, status.vmc, status.liveLink})
            QVERIFY(connection.state == LineState::Off);
        QVERIFY(!link.isSending());
    }

    void takesOrdersOnLoopback() {
        Link link(_actor);
        const Endpoint own = link.listen({});
        QCOMPARE(own.host, "127.0.0.1");
        const Loopback desk;
        desk.send(own.port, "");
        desk.send(own.port, oscPacket({"/durative/impulse", {"happy", 0.5}}));
        QTRY_COMPARE_WITH_TIMEOUT(link.status().counts.received, 2U, livePatienceMillis);
        link.close(Channel::Orders);
        const std::vector<Order> orders = link.takeOrders();
        QCOMPARE(orders.size(), 1U);
        QCOMPARE(wordsFor(std::get<Event>(orders[0])), "happy 0.50");
        const LinkStatus status = link.status();
        QVERIFY((status.counts == MessageCounts{.received = 2, .obeyed = 1, .ignored = 1}));
        QCOMPARE(status.log.back().sender, desk.endpoint().text());
        QVERIFY(status.listening.state == LineState::Off);
    }

    void aBusyPortIsAnErrorUntilItIsFree() {
        Link first(_actor);
        Link second(_actor);
        const Endpoint taken = first.listen({"localhost", 0});
        QVERIFY_THROWS_EXCEPTION(LinkError, second.listen(taken));
        QVERIFY(second.status().listening.state == LineState::Failed);
        VERIFY_CONTAINS(second.status().listening.problem.c_str(), "another program has that port");
        first.close(Channel::Orders);
        QVERIFY(second.listen(taken) == taken);
        QVERIFY(second.status().listening.problem.empty());
    }

    void findsAReceiverByName() {
        Loopback receiver;
        Link link(_actor);
        Connections connections{.subject = "Ada"};
        connections[Channel::LiveLink] = Endpoint{"localhost", receiver.endpoint().port};
        link.open(Channel::LiveLink, connections, {});
        const auto sendsAFrame = [&link] {
            link.send({State(compile({}))});
            return link.status().liveLink.packets > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(sendsAFrame(), livePatienceMillis);
        QCOMPARE(receiver.receive().substr(45, 3), "Ada");
        link.close(Channel::LiveLink);
        QVERIFY(!link.isSending());
    }

    void aReceiverThatIsNotThereIsNoError() {
        // A socket that is connected to itself keeps its port, and refuses everybody else as a closed one would.
        const int deaf = ::socket(AF_INET, SOCK_DGRAM, 0);
        const auto closing = qScopeGuard([deaf] { ::close(deaf); });
        SocketAddress address = lookUpAddress({});
        auto* system = reinterpret_cast<sockaddr*>(address.bytes.data());
        socklen_t size = sizeof(sockaddr_in);
        QVERIFY(::bind(deaf, system, size) == 0 && ::getsockname(deaf, system, &size) == 0 &&
                ::connect(deaf, system, size) == 0);

        Link link(_actor);
        Connections connections;
        connections[Channel::Vmc] = address.endpoint();
        link.open(Channel::Vmc, connections, {});
        for (int frame = 0; frame < 10; ++frame)
            link.send({State(compile({}))});
        QVERIFY(link.status().vmc.state == LineState::Open);
        QCOMPARE(link.status().vmc.packets, 10 * vmcPackets({State(compile({}))}, FaceNames::Vrm0).size());
    }
};

DURATIVE_SUITE(LinkTest, "link");

} // namespace durative::test

#include "link_test.moc"
