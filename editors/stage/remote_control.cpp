#include "editors/stage/remote_control.h"

#include "core/live/transport/page_server.h"

namespace durative {

RemoteControl::RemoteControl(Playback& playback)
    : _playback(playback), _link(playback.lineup().character), _secret(freshSecret()) {
    _poll.setInterval(8);
    _heartbeat.setInterval(200);
    connect(&_poll, &QTimer::timeout, this, &RemoteControl::takeOrders);
    connect(&_heartbeat, &QTimer::timeout, this, &RemoteControl::sendMoment);
    connect(&playback, &Playback::momentChanged, this, &RemoteControl::sendMoment);
    connect(&playback, &Playback::characterChanged, this, [this] {
        _link.setCharacter(_playback.lineup().character);
        setPageControls(_controls);
    });
    connect(&playback, &Playback::fromChanged, this, [this] { setPageControls(_controls); });
}

void RemoteControl::set(Channel channel, const std::optional<Endpoint>& endpoint) {
    _connections[channel] = endpoint;
    if (_connections[Channel::Orders] || _connections[Channel::Page])
        _poll.start();
    else
        _poll.stop();
    const auto announce = qScopeGuard([this] { emit channelsChanged(); });
    _link.open(channel, _connections, _secret);
    sendMoment();
}

void RemoteControl::open(const Connections& connections, bool closesOthers) {
    const auto takes = [&](Channel channel) {
        return closesOthers || connections.endpoints[static_cast<std::size_t>(channel)];
    };
    if (takes(Channel::Vmc))
        _connections.vmcNames = connections.vmcNames;
    if (takes(Channel::LiveLink))
        _connections.subject = connections.subject;
    QStringList failures;
    for (std::size_t i = 0; i < connections.endpoints.size(); ++i) {
        try {
            if (takes(static_cast<Channel>(i)))
                set(static_cast<Channel>(i), connections.endpoints[i]);
        } catch (const LinkError& error) {
            failures << QString::fromUtf8(error.what());
        }
    }
    if (!failures.isEmpty())
        throw LinkError(failures.join('\n').toStdString());
}

void RemoteControl::setFaceNames(FaceNames names) {
    _connections.vmcNames = names;
    reopen(Channel::Vmc);
}

void RemoteControl::setSecret(const std::string& secret) {
    if (std::exchange(_secret, secret) == secret)
        return;
    reopen(Channel::Page);
    emit secretChanged(secret);
}

void RemoteControl::reopen(Channel channel) {
    try {
        set(channel, std::optional(_connections[channel]));
    } catch (const LinkError&) {
        return; // the status has it
    }
}

void RemoteControl::setPageControls(PageControls controls) {
    _controls = std::move(controls);
    _controls.from = _playback.from();
    _link.setPageControls(_controls);
}

bool RemoteControl::isOn() const {
    return std::ranges::any_of(_connections.endpoints, &std::optional<Endpoint>::has_value);
}

void RemoteControl::takeOrders() {
    const std::vector<Order> orders = _link.takeOrders();
    if (!orders.empty())
        emit ordersCame();
    for (const Order& order : orders) {
        if (const auto* ofShow = std::get_if<ShowOrder>(&order))
            emit showOrdered(*ofShow);
        else
            _playback.obey(order, slides(order) ? Playback::Hand::Stream : Playback::Hand::Press);
    }
}

void RemoteControl::sendMoment() {
    const Moment& moment = _playback.moment();
    if (!_link.isSending())
        return _heartbeat.stop();
    _heartbeat.start();
    if (!moment.runSet || moment.runSet->character != _playback.lineup().character)
        return;
    // A press joins the run set a little after its time has passed, so the time alone does not tell what is new.
    const std::span<const Activation> recent =
        between(moment.runSet->trace().activations(), moment.time - microsPerSecond / 2, moment.time);
    std::vector<Activation> fresh;
    if (_playback.playhead().isPlaying())
        std::ranges::copy_if(recent, std::back_inserter(fresh), [this](const Activation& activation) {
            return std::ranges::count(_sent, activation) == 0;
        });
    _sent.assign(recent.begin(), recent.end());
    _link.send({moment.state(), fresh, moment.poses[moment.runSet->chosen]});
}

} // namespace durative
