#include "core/live/transport/link.h"
#include "tests/live/page_client.h"
#include "tests/support/failure.h"
#include "tests/support/suites.h"

namespace durative::test {

class PageTest : public QObject {
    Q_OBJECT

    static QByteArray get(const Endpoint& page, const QByteArray& path) {
        QTcpSocket socket;
        request(socket, page, path);
        return readUntil(socket, "</html>");
    }

    static QString ask(QTcpSocket& socket, const QByteArray& message) {
        sendFrame(socket, message);
        return QString::fromLatin1(readUntil(socket, "\"problem\""));
    }

private slots:
    void itIsOffUntilAskedForAndThenNeedsItsSecretAndItsOrigin() {
        Link link(std::make_shared<const Character>(actor()));
        QCOMPARE(link.status().pageLink, "");
        const Endpoint page = link.servePage({}, "sesame");
        QCOMPARE(link.status().pageLink, "http://127.0.0.1:" + std::to_string(page.port) + "/sesame/");
        QVERIFY(get(page, "/sesame/").contains("<title>Durative"));
        for (const char* path : {"/", "/sesam/", "/sesame", "/remote.js", "/sesame/../remote.js", "/sesame/other"})
            QVERIFY2(get(page, path).startsWith("HTTP/1.1 404"), path);
        const QByteArray own = QByteArray("http://") + page.text().c_str();
        for (const auto& [path, origin] : {std::pair<QByteArray, QByteArray>{"/wrong/live", own},
                                           {"/live", own},
                                           {"/sesame/live", "http://127.0.0.1:1"},
                                           {"/sesame/live", "null"},
                                           {"/sesame/live", ""}}) {
            QTcpSocket socket;
            QVERIFY2(!upgrades(socket, page, path, origin), path + ' ' + origin);
        }
        Link other(std::make_shared<const Character>(actor()));
        VERIFY_CONTAINS(failureOf([&] { other.servePage(page, "sesame"); }), "another program has that port");
    }

    void itsOrdersJoinTheOthersAndItIsToldTheLevels() {
        const auto character = std::make_shared<const Character>(actor());
        Link link(character);
        link.setPageControls({.buttons = {{{"sad", "Bad <news>"}}}});
        const Endpoint page = link.servePage({}, "sesame");
        State state(compile(*character));
        state.setRest(state.network().findNode("energy").value(), 0.375);
        link.send({state});
        QTcpSocket socket;
        QVERIFY(upgrades(socket, page, "/sesame/live", QByteArray("http://") + page.text().c_str()));
        const QString answer = ask(socket, "{}");
        VERIFY_CONTAINS(answer, R"("buttons":[{"caption":"Bad <news>","impulse":"sad"}])");
        VERIFY_CONTAINS(answer, "0.375");
        const QString refusal = ask(socket, R"({"impulse": "hapy"})");
        VERIFY_CONTAINS(refusal, "did you mean 'happy'");
        ask(socket, R"({"impulse": "happy"})");
        const std::vector<Order> orders = link.takeOrders();
        QCOMPARE(orders.size(), 1U);
        QCOMPARE(std::get<Event>(orders[0]).name, "happy");
        const MessageCounts counts = link.status().counts;
        QCOMPARE(counts.received, 2U);
        QCOMPARE(counts.ignored, 1U);
    }
};

DURATIVE_SUITE(PageTest, "page");

} // namespace durative::test

#include "page_test.moc"
