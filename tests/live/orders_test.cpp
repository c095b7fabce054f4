#include "core/document/xml/character_xml.h"
#include "core/live/transport/inbox.h"
#include "core/live/transport/json_lines.h"
#include "core/model/validate.h"
#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

/// Whatever a script can say, a live order can say, and each meets the same objections.
class OrdersTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const Character> _character = std::make_shared<const Character>(
        characterFrom(characterXml("<dimension name='d' directed='true' decay='1'/>"
                                   "<goals><goal name='open'/><goal name='planned' fact='f'/></goals>"
                                   "<plan><fact name='f'/><step name='s'><gives fact='f'/></step></plan>")));

    /// With all of its attributes.
    [[nodiscard]] Event fullEvent(const EventSpec& spec) const {
        Event event{.kind = spec.kind};
        if (!spec.name.name.empty())
            event.name = spec.name.refersTo ? namesFor(spec.kind, *_character).at(0) : "Bob & Änne";
        if (!spec.value.name.empty())
            event.value = spec.value.isNumeric() ? 0.25 : 0;
        for (const Field& detail : spec.details) {
            if (const auto* text = std::get_if<std::string Event::*>(&detail.eventMember))
                event.** text = "the " + std::string(detail.name);
            else
                setNumber(event, detail, 1);
        }
        return event;
    }

    static std::string textOf(const std::optional<Order>& order) {
        return order ? writeXml(toXml(std::get<Event>(*order))) : "nothing";
    }

    [[nodiscard]] std::string readFromJson(const std::string& line) const {
        const Request request = readRequest(line, *_character);
        return request.problem.empty() ? textOf(request.order) : request.problem;
    }

    [[nodiscard]] std::string readFromOsc(const OscMessage& message) const {
        Inbox inbox(_character);
        inbox.receive(oscPacket(message), "desk", 0);
        const std::vector<Order> orders = inbox.take(0);
        return orders.empty() ? inbox.log().back().reason : textOf(orders.front());
    }

private slots:
    void eachKindHasItsOwnRow() {
        for (const EventSpec& spec : eventSpecs())
            QCOMPARE(&specOf(spec.kind), &spec);
        QCOMPARE(specOf(ElementType::ImpulseEvent).tag, "impulse");
        QCOMPARE(specOf(ElementType::SetEvent).tag, "set");
    }

    void everyEventIsTheSameInAFileOverOscAndAsJson() {
        for (const EventSpec& spec : eventSpecs()) {
            const Event event = fullEvent(spec);
            const XmlNode element = toXml(event);
            const std::string expected = textOf(event);
            const QString tag = QString::fromStdString(element.text);
            OscMessage message{"/durative/" + element.text};
            QJsonObject object{{tag, true}};
            for (const XmlAttribute& attribute : std::span(element.attributes).subspan(1)) {
                const bool isSubject = attribute.name == spec.name.name;
                if (!isSubject)
                    message.arguments.emplace_back(attribute.name);
                message.arguments.emplace_back(attribute.value);
                const Field* detail = findNamed(spec.details, attribute.name);
                const Field& field = isSubject ? spec.name : detail ? *detail : spec.value;
                const QString text = QString::fromStdString(attribute.value);
                object[isSubject ? tag : QString::fromStdString(attribute.name)] =
                    field.isNumeric()               ? QJsonValue(text.toDouble())
                    : field.type == FieldType::Flag ? QJsonValue(text == "true")
                                                    : QJsonValue(text);
            }
            QCOMPARE(element.attributes.size(),
                     1 + !spec.name.name.empty() + !spec.value.name.empty() + spec.details.size());
            QCOMPARE(readFromOsc(message), expected);
            QCOMPARE(readFromJson(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString()), expected);

            Diagnostics diagnostics;
            const XmlNode file = parseXml("<script>" + expected + "</script>", diagnostics).value();
            QCOMPARE(textOf(readScript(file, *_character, diagnostics).events.at(0)), expected);
            QCOMPARE(diagnostics.report("f"), "");
        }
    }

    void aFileAndAnOrderMeetTheSameObjection() {
        const std::vector<std::pair<Event, std::string>> cases{
            {{.name = "b"}, R"({"impulse": "b"})"},
            {{.kind = EventKind::Set, .name = "d", .value = 2}, R"({"set": "d", "level": 2})"},
            {{.kind = EventKind::GoalOutcome, .name = "planned"}, R"({"goal": "planned", "outcome": "success"})"},
            {{.kind = EventKind::Fact, .name = "g"}, R"({"fact": "g", "holds": true})"}};
        for (const auto& [event, line] : cases) {
            Diagnostics diagnostics;
            validate(Script{.events = {event}}, *_character, diagnostics);
            QCOMPARE(readFromJson(line), diagnostics.inLineOrder().at(0).message);
            QVERIFY(!suits(event, *_character));
        }
    }

    void zeroIsAReleaseOnlyWhereItCanBeNothingElse() {
        for (const char* button : {"/durative/interrupt", "/durative/forget", "/durative/present/Bob"}) {
            QCOMPARE(readFromOsc({button, {0.0}}), "");
            QCOMPARE(readFromOsc({button, {1.0}}), readFromOsc({button}));
        }
        VERIFY_CONTAINS(readFromOsc({"/durative/goal/open", {0.0}}).c_str(), R"(likelihood="0")");
        VERIFY_CONTAINS(readFromOsc({"/durative/fact/f", {0.0}}).c_str(), R"(holds="false")");
    }

    void aBadAttributeIsNamed() {
        VERIFY_CONTAINS(readFromOsc({"/durative/impulse", {"a", "taget", "Bob"}}).c_str(), "unknown attribute 'taget'");
        VERIFY_CONTAINS(readFromOsc({"/durative/impulse", {"a", "valence", 0.5}}).c_str(), "whole number");
        VERIFY_CONTAINS(readFromOsc({"/durative/goal", {"open"}}).c_str(), "exactly one of 'likelihood' and");
        VERIFY_CONTAINS(readFromJson(R"({"goal": "open", "outcome": "won"})").c_str(), "failure or success");
        VERIFY_CONTAINS(readFromJson(R"({"interrupt": false})").c_str(), "must be true");
        VERIFY_CONTAINS(readFromJson(R"({"forget": true, "by": "Bob"})").c_str(), "unexpected key 'by'");
    }

    void aFloatsRoundingIsForgiven() {
        VERIFY_CONTAINS(readFromOsc({"/durative/set/d", {1.0000001}}).c_str(), R"(level="1")");
        VERIFY_CONTAINS(readFromOsc({"/durative/set/d", {-1e-8}}).c_str(), R"(level="0")");
        VERIFY_CONTAINS(readFromJson(R"({"impulse": "a", "intensity": 1.0000001})").c_str(), R"(intensity="1")");
        VERIFY_CONTAINS(readFromOsc({"/durative/set/d", {1.001}}).c_str(), "outside");
    }
};

DURATIVE_SUITE(OrdersTest, "orders");

} // namespace durative::test

#include "orders_test.moc"
